// Decides when to sync. It loads only once sync is on, and starts the uploader too.
import type { Message } from '../../core/catalogue.ts';
import { priorityReplayFilter } from '../../progress/stats/priority-replays.ts';
import { Outbox } from '../../storage/outbox.ts';
import { uploader } from '../leaderboards/uploads.ts';
import { accountMessages as m } from '../messages/account.ts';
import { appMessages } from '../messages/app.ts';
import { currentStorage } from '../profiles/current.ts';
import { rewardStore } from '../state/progress.ts';
import { account } from './account.ts';
import { call } from './api.ts';
import { connection, type SyncState } from './connection.ts';
import { causeOf, CloudError } from './error.ts';
import { exchange, type ExchangeResult } from './exchange.ts';
import { RetryScheduler } from './retry-scheduler.ts';
import { identityOf, isSameIdentity, type Session } from './session.ts';

/** In milliseconds. A burst of moves goes as one request. */
const AFTER_A_CHANGE = 2000;
const WHILE_VISIBLE = 30_000;
/** How soon a device learns that another has joined or left the leaderboards. */
const BETWEEN_ACCOUNT_READS = 300_000;
const LOCK = `pocket-arcade-sync/${currentStorage}`;

const outbox = new Outbox(currentStorage);
const scheduler = new RetryScheduler(sync);
let onReceived: () => void;
/** Whether to ask the server even with nothing to send. */
let shouldFetch = true;
/** When to read the account again, by `performance.now()`. Another device or the owner may have changed it. */
let accountDue = 0;

/** Only a secure page has locks. Without one, two tabs may send the same records, which is harmless. */
const withLock = <T>(job: () => Promise<T>): Promise<T> =>
  navigator.locks ? (navigator.locks.request(LOCK, job) as Promise<T>) : job();

function describeUnsent({ unsendable, full }: ExchangeResult): Message | undefined {
  if (unsendable === 0) return full ? m.accountFull : undefined;
  return full ? appMessages.twoSentences({ first: m.accountFull, second: m.unsendable }) : m.unsendable;
}

async function syncAs(session: Session, returning: boolean): Promise<SyncState> {
  const signIn = identityOf(session);
  const { device } = signIn;
  // Results wait for the upgrade anyway, and the best runs are known only after it.
  await outbox.checkpointOf(signIn);
  const outcome = await exchange(outbox, {
    ...signIn,
    returning,
    isEssential: priorityReplayFilter(await rewardStore.summary()),
    onProgress(progress) {
      if (connection.identity?.device === device) connection.report({ phase: 'syncing', progress });
    },
    received() {
      onReceived();
      // An open game reloads if the other device has played it further.
      dispatchEvent(new Event('pocket-arcade-synced'));
    },
    send(request) {
      if (connection.identity?.device !== device) throw new CloudError('turned-off', m.syncIsOff);
      return call('POST /api/sync', request, { server: session.server, seconds: 60 });
    },
  });
  return { phase: (await outbox.isEmpty()) ? 'synced' : 'syncing', cause: describeUnsent(outcome) };
}

async function readAccount(): Promise<void> {
  if (!connection.session || performance.now() < accountDue) return;
  accountDue = performance.now() + BETWEEN_ACCOUNT_READS;
  if ((await account.refresh()).failed) accountDue = 0;
}

async function sync(): Promise<void> {
  const { session } = connection;
  if (!session) return;
  const report = (state: SyncState): void => {
    if (connection.identity?.device === identityOf(session).device) connection.report(state);
  };
  if (!navigator.onLine) return report({ phase: 'offline' });
  try {
    await withLock(async () => {
      // Every tab hears of a change, and the first to get here sends it.
      if (!shouldFetch && (await outbox.isEmpty())) return report({ ...connection.sync, phase: 'synced' });
      const returning = shouldFetch;
      shouldFetch = false;
      report(await syncAs(session, returning));
    });
  } catch (error) {
    shouldFetch = true;
    report(navigator.onLine ? { phase: 'failed', cause: causeOf(error) } : { phase: 'offline' });
    throw error;
  }
  void readAccount();
}

function showSyncing(): void {
  if (connection.sync.phase === 'synced') connection.report({ ...connection.sync, phase: 'syncing' });
}

/** Sends and fetches at once. */
export function syncNow(): void {
  [shouldFetch, accountDue] = [true, 0];
  if (connection.sync.phase !== 'syncing') connection.report({ phase: 'syncing' });
  scheduler.now();
}

function fetchSoon(): void {
  shouldFetch = true;
  scheduler.soon(0);
}

/** `received` is called whenever another device's records have been merged in. */
export function startSync(received: () => void): void {
  onReceived = received;
  let known = connection.identity;
  connection.subscribe(() => {
    if (isSameIdentity(known, connection.identity)) return;
    known = connection.identity;
    syncNow();
  });
  // A ranked run moves the account's cursor. Only a device that has the new one is told if the server loses the run.
  uploader.subscribe((answered) => {
    if (answered && uploader.waiting.length === 0) fetchSoon();
  });
  let hiddenAt = -Infinity;
  outbox.watch(() => {
    showSyncing();
    // A game saves as it goes out of sight, and a phone freezes the page soon after.
    if (performance.now() - hiddenAt < AFTER_A_CHANGE) scheduler.now();
    else scheduler.soon(AFTER_A_CHANGE);
  });
  addEventListener('online', syncNow);
  addEventListener('offline', () => connection.report({ phase: 'offline' }));
  addEventListener('focus', fetchSoon);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = performance.now();
    else [shouldFetch, accountDue] = [true, 0];
    scheduler.now();
  });
  setInterval(() => document.hidden || fetchSoon(), WHILE_VISIBLE);
  scheduler.now();
}
