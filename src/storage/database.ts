import { Dexie, type PromiseExtended, type Table } from 'dexie';
import { TABLE_NAMES, type TableName } from '../progress/archive.ts';
import { chunksOf, getOrCreate, unique } from '../progress/collections.ts';
import type { Block, Deletion, Payment, Result, SavedGame, StoredSetting } from '../progress/records.ts';
import type { Revision } from '../progress/revisions.ts';
import { databaseName } from './database-name.ts';
import type { IndexedResult } from './result-index.ts';
import { SaveQueue } from './save-queue.ts';

/**
 * What waits for the server, in the order of sending. `held` has the replays that a full account did not take,
 * and `ranking` the results that the leaderboards may want.
 */
export type QueueName = 'deletions' | 'records' | 'replays' | 'held' | 'ranking';

/** A record's primary key. */
export type PrimaryKey = string | string[];

/** Names records of one table that wait in a queue. */
export interface QueueEntry {
  /** `<queueName>/…`, which also gives the order. */
  name: string;
  /** It changes when the entry is written again. */
  stamp: string;
  table: TableName;
  /** Their primary keys; for saved games, their runs. */
  keys: PrimaryKey[];
}

/** How far one sign-in has synced. It is stored beside the records, so neither outlives the other. */
export interface SyncCheckpoint {
  device: string;
  cursor?: string;
  /** The server has more to give, so what is here may be half of a change. */
  more?: boolean;
  /** The device has yet to read the whole account, whose earlier deletions must not erase the device's own records. */
  joining?: boolean;
  /** How many records were too large or too damaged to send. */
  unsendable: number;
  /** Settings that were sent, and may have arrived, though no reply came. */
  offered?: readonly StoredSetting[];
  /** Present once every result has been queued for the leaderboards. */
  round?: UploadRound;
}

/** One upload of all the best runs. The server may have lost what it accepted in an earlier round. */
export interface UploadRound {
  id: string;
  /** Tells apart the times that the account has joined the leaderboards. */
  joined: number;
}

/** New records that the running totals have yet to take in. `isPlayed` marks results from a game here. */
export type Uncounted = { sequence?: number; isPlayed?: boolean } & (
  { table: 'runs'; rows: Result[] } | { table: 'payments'; rows: Payment[] }
);

/** The key of the header row in `totals`. Without that row, no totals are stored. */
export const MAIN_TOTALS = 'main';

/** An upgrade empties these bit by bit. They stay, since a tab that runs version 1 may still write to them. */
export const OLD_TABLES = {
  bookmarks: 'device',
  erasures: 'run',
  heads: '[id+digest], order, openSlot, [track+order], [slot+report.score]',
  links: '[run+digest]',
  outbox: '++sequence',
  purchases: 'id',
  results: 'id, [game+date]',
};

const KEYS_AN_ENTRY = 250;

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Database extends Dexie {
  declare blocks: Table<Block, [run: string, digest: string]>;
  declare deletions: Table<Deletion, string>;
  declare levels: Table<Revision, string>;
  declare payments: Table<Payment, string>;
  declare runs: Table<IndexedResult, string>;
  declare saves: Table<SavedGame, [id: string, digest: string]>;
  declare settings: Table<StoredSetting, [scope: string, key: string]>;

  /** Results as a game wrote them, until they are merged. */
  declare inbox: Table<Result, number>;
  declare queue: Table<QueueEntry, string>;
  declare cursors: Table<SyncCheckpoint, string>;
  declare totals: Table<{ key: string; value: unknown }, string>;
  declare uncounted: Table<Uncounted, number>;

  readonly writes = new SaveQueue();
  /** The highest `order` that this page has read or written. */
  clock = 0;
  #lastEntry = 0;

  constructor(name: string) {
    super(databaseName(name), { cache: 'disabled' });
    // Version 2 only adds empty tables to version 1, so opening takes no time, however much is stored.
    this.version(2).stores({
      ...OLD_TABLES,
      blocks: '[run+digest]',
      deletions: 'run',
      levels: 'id, game',
      payments: 'id',
      runs: 'id, place',
      saves: '[id+digest], slot, order',
      settings: '[scope+key]',
      inbox: '++',
      queue: 'name',
      cursors: 'device',
      totals: 'key',
      uncounted: '++sequence, table',
    });
    // Dexie reopens a connection that has closed, but fails a second transaction that was about to begin.
    const begin = this.transaction.bind(this) as (...args: unknown[]) => PromiseExtended<never>;
    this.transaction = (...args: unknown[]) => begin(...args).catch('OpenFailedError', () => begin(...args));
  }

  /** Sync is on while `localStorage` has this key. Each change is broadcast on a channel of the same name. */
  get syncKey(): string {
    return `${this.name}:sync`;
  }

  async syncClock(): Promise<void> {
    const newest = await this.saves.where('order').between(0, Number.MAX_SAFE_INTEGER).last();
    this.clock = Math.max(this.clock, newest?.order ?? 0);
  }

  /** While sync is on, queues the records that `transaction` writes. It reads no table. */
  queueForSync(transaction: IDBTransaction, table: TableName, keys: readonly PrimaryKey[]): void {
    if (keys.length === 0 || !isStored(this.syncKey)) return;
    this.enqueue(transaction, table === 'deletions' ? 'deletions' : 'records', table, keys);
    if (table === 'runs') this.enqueue(transaction, 'ranking', table, keys);
    broadcast(this.syncKey);
  }

  enqueue(
    transaction: IDBTransaction,
    queueName: QueueName,
    table: TableName,
    keys: readonly PrimaryKey[],
  ): void {
    const prefix = `${queueName}/${TABLE_NAMES.indexOf(table)}/`;
    const put = (suffix: string, some: PrimaryKey[]): void => {
      const entry: QueueEntry = { name: prefix + suffix, stamp: randomId(), table, keys: some };
      transaction.objectStore('queue').put(entry);
    };
    // A run has one entry however often it is saved, so the queue does not grow with each move offline.
    if (table === 'saves') for (const run of unique(keys.map((key) => (key as string[])[0]))) put(run, [run]);
    else
      for (const some of chunksOf(keys, KEYS_AN_ENTRY)) {
        this.#lastEntry = Math.max(Date.now(), this.#lastEntry + 1);
        put(`${this.#lastEntry}${randomId()}`, some);
      }
  }

  /** Tells every tab, this one too, that the totals may have changed, once `transaction` has committed. */
  broadcastOnCommit(transaction: IDBTransaction): void {
    transaction.addEventListener('complete', () => broadcast(this.name));
  }
}

function broadcast(name: string): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage(undefined);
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

/** One connection for each name, shared by all elements and never closed. */
export const databaseNamed = (name: string): Database =>
  getOrCreate(connections, name, () => new Database(name));
