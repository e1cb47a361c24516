import { Dexie, type IndexableType, type PromiseExtended, type Table } from 'dexie';
import type { TableName } from '../progress/archive.ts';
import type { Books, Erasure, Link, Purchase, Result, RunHead, StoredSetting } from '../progress/records.ts';
import type { Revision } from '../progress/revisions.ts';

/** Names a record that the server has yet to get. */
export interface Slip {
  sequence?: number;
  table: TableName;
  key: IndexableType;
}

export class Database extends Dexie {
  declare erasures: Table<Erasure, string>;
  declare heads: Table<RunHead, [id: string, digest: string]>;
  declare levels: Table<Revision, string>;
  declare links: Table<Link, [run: string, digest: string]>;
  declare outbox: Table<Slip, number>;
  declare purchases: Table<Purchase, string>;
  declare results: Table<Result, string>;
  declare settings: Table<StoredSetting, [scope: string, key: string]>;

  /** The highest `order` that this page has read or written. */
  clock = 0;

  constructor(name: string) {
    super(`pocket-arcade/${name}`, { cache: 'disabled' });
    this.version(1).stores({
      bookmarks: 'device',
      erasures: 'run',
      heads: '[id+digest], order, openSlot, [track+order], [slot+report.score]',
      levels: 'id, game',
      links: '[run+digest]',
      outbox: '++sequence',
      purchases: 'id',
      results: 'id, [game+date]',
      settings: '[scope+key]',
    });
    // Dexie reopens a connection that has closed, but fails a second transaction that was about to begin.
    const begin = this.transaction.bind(this) as (...args: unknown[]) => PromiseExtended<never>;
    this.transaction = (...args: unknown[]) => begin(...args).catch('OpenFailedError', () => begin(...args));
  }

  /** Sync is on while `localStorage` has this key. A channel of the same name hears of each change. */
  get syncKey(): string {
    return `${this.name}:sync`;
  }

  async syncClock(): Promise<void> {
    const newest = await this.heads.where('order').between(0, Number.MAX_SAFE_INTEGER).last();
    this.clock = Math.max(this.clock, newest?.order ?? 0);
  }

  /** While sync is on, notes in the outbox which records `transaction` writes. It reads no table. */
  track(transaction: IDBTransaction, table: TableName, keys: readonly IndexableType[]): void {
    if (keys.length === 0 || !isStored(this.syncKey)) return;
    for (const key of keys) transaction.objectStore('outbox').add({ table, key } satisfies Slip);
    broadcast(this.syncKey);
  }

  /** Tells every tab, this one too, of new records. With none given, anything may have changed. */
  announce(added?: Partial<Books>): void {
    broadcast(this.name, added);
  }
}

function broadcast(name: string, message?: unknown): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage(message);
  channel.close();
}

function isStored(key: string): boolean {
  try {
    return key in localStorage;
  } catch {
    return false;
  }
}

const connections = new Map<string, Database>();

/** Elements come and go; one connection a name outlives them all. */
export function databaseNamed(name: string): Database {
  const database = connections.get(name) ?? new Database(name);
  connections.set(name, database);
  return database;
}
