import type { Message } from '../../core/catalogue.ts';
import { type Account, SERVER_META } from '../../progress/protocol.ts';
import { currentStorage } from '../profiles/current.ts';
import { storageKey } from '../profiles/keys.ts';
import { readLocal, writeLocal } from '../state/local-values.ts';
import { Observable } from '../state/observable.ts';
import { identityOf, type Session, type SyncIdentity } from './session.ts';

/** While this key is there, the database notes each change in its outbox. No backup or sync reads it. */
const SESSION_KEY = storageKey(currentStorage, 'sync');
/** The sign-in while the player has sync off. */
const DORMANT_KEY = `${SESSION_KEY}-dormant`;

export interface SyncState {
  phase: 'syncing' | 'synced' | 'offline' | 'failed';
  /** What went wrong. */
  cause?: Message;
  /** In a long sync: the share that is done. */
  progress?: number;
}

const meta = document.querySelector<HTMLMetaElement>(`meta[name=${SERVER_META}]`);

function readSession(key: string): Session | undefined {
  try {
    const session = JSON.parse(localStorage.getItem(key)!) as Session;
    return session.token && session.account.id && new URL(session.server) ? session : undefined;
  } catch {
    return undefined;
  }
}

/** Which server there is, and whether this device is signed in to it. It makes no request. */
class Connection extends Observable {
  /** The server that served the app, if one did. */
  readonly ownServer = meta ? new URL(meta.content, location.href).href : undefined;
  /** Present while sync is on. Until then nothing may leave the device unasked. */
  session = readSession(SESSION_KEY);
  /** The account to go back to. Its token is used only when the player goes back, or forgets it. */
  dormant = readSession(DORMANT_KEY);
  sync: SyncState = { phase: 'syncing' };

  constructor() {
    super();
    addEventListener('storage', ({ key }) => {
      if (key === null || key === SESSION_KEY || key === DORMANT_KEY) this.#read();
    });
  }

  /** Its address, ending in a slash. Undefined on a static host, until the player names one. */
  get server(): string | undefined {
    return (this.session ?? this.dormant)?.server ?? this.ownServer ?? (readLocal('server') || undefined);
  }

  /** Undefined while sync is off. */
  get identity(): SyncIdentity | undefined {
    return this.session && identityOf(this.session);
  }

  /** Whether it was the server that ended the last session. */
  get dismissed(): boolean {
    return readLocal('dismissed') === 'yes';
  }

  nameServer(address = ''): void {
    writeLocal('server', address);
    this.notify();
  }

  /** Throws where the browser blocks storage. */
  signIn({ server, account, device, token, bookmark, joinings }: Session): void {
    localStorage.setItem(SESSION_KEY, JSON.stringify({ server, account, device, token, bookmark, joinings }));
    localStorage.removeItem(DORMANT_KEY);
    writeLocal('dismissed', '');
    this.#read();
  }

  /** Takes what the server has said of the account that is signed in. */
  update(account: Account): void {
    // Another tab may have turned sync off, and its event not have come yet.
    const session = readSession(SESSION_KEY);
    if (session?.account.id !== account.id || JSON.stringify(session.account) === JSON.stringify(account))
      return;
    const hasJoined = account.leaderboards && !session.account.leaderboards;
    this.signIn({ ...session, account, joinings: (session.joinings ?? 0) + (hasJoined ? 1 : 0) });
  }

  /** Keeps the sign-in. Sync is off even if that fails. */
  turnOff(): void {
    const { session } = this;
    localStorage.removeItem(SESSION_KEY);
    try {
      if (session) localStorage.setItem(DORMANT_KEY, JSON.stringify(session));
    } finally {
      this.#read();
    }
  }

  /** Drops the sign-in, whether sync is on or off. */
  signOut(dismissed = false): void {
    writeLocal('dismissed', dismissed ? 'yes' : '');
    localStorage.removeItem(SESSION_KEY);
    localStorage.removeItem(DORMANT_KEY);
    this.#read();
  }

  report(sync: SyncState): void {
    this.sync = sync;
    this.notify();
  }

  #read(): void {
    const session = readSession(SESSION_KEY);
    if (session?.device !== this.session?.device) this.sync = { phase: 'syncing' };
    this.session = session;
    this.dormant = readSession(DORMANT_KEY);
    this.notify();
  }
}

export const connection = new Connection();
