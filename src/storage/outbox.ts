import { Dexie } from 'dexie';
import { type Archive, countRecords, keyOf, TABLE_NAMES, type TableName } from '../progress/archive.ts';
import { groupBy, unique } from '../progress/collections.ts';
import { furthestOf, type OfflineChanges, outdatedSettings } from '../progress/offline-conflicts.ts';
import { isPurchase, type SavedGame, type StoredSetting } from '../progress/records.ts';
import {
  type Database,
  databaseNamed,
  type PrimaryKey,
  type QueueEntry,
  type QueueName,
  randomId,
  type SyncCheckpoint,
  type UploadRound,
} from './database.ts';
import { emptyInbox, MERGE_TABLES, mergeRecords } from './merging.ts';
import { queueTable } from './queue-table.ts';
import { primaryKeyOf, readKeys } from './reading.ts';
import { upgradeAll } from './upgrade.ts';

export interface SignIn {
  account: string;
  device: string;
}

/** One queued key, with what is stored under it now. It has no rows if they have since been replaced or erased. */
export interface QueuedRecord {
  entry: QueueEntry;
  key: PrimaryKey;
  rows: unknown[];
}

/** One sync request and its reply. */
export interface CompletedSync {
  sent: QueuedRecord[];
  /** The ids of results whose replays are still to go, by the queue that they wait in. */
  later: Partial<Record<QueueName, string[]>>;
  changes: Archive;
  offlineChanges?: OfflineChanges;
}

export const SYNC_QUEUES: QueueName[] = ['deletions', 'records', 'replays'];
const MOST_SENT_SETTINGS = 1000;

/** What one storage name has yet to send to the server, and how far it has read. */
export class Outbox {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** Calls `listener` whenever any tab adds to it. */
  watch(listener: () => void): void {
    new BroadcastChannel(this.#database.syncKey).addEventListener('message', listener);
  }

  async isEmpty(queueNames = SYNC_QUEUES): Promise<boolean> {
    const firsts = await Promise.all(
      queueNames.map((queueName) => this.#entriesOf(queueName).limit(1).primaryKeys()),
    );
    return firsts.flat().length === 0;
  }

  /** How many uploads are left. A result counts twice, since its replay is sent separately. */
  async workLeft(): Promise<number> {
    let count = 0;
    for (const queueName of SYNC_QUEUES)
      await this.#entriesOf(queueName).each(
        ({ table, keys }) => (count += keys.length * (queueName === 'records' && table === 'runs' ? 2 : 1)),
      );
    return count;
  }

  async checkpointOf(signIn: SignIn): Promise<SyncCheckpoint> {
    const database = this.#database;
    await upgradeAll(database);
    await emptyInbox(database);
    const checkpoint = await database.cursors.get(signIn.device);
    if (checkpoint) return checkpoint;
    // A device that was signed in under version 1 has been part of the account all along.
    return this.startOver(signIn, !(await database.table('bookmarks').get(signIn.device)));
  }

  /**
   * Queues every record, for a server that may have none. A device that is `joining` first forgets the deletions
   * that were not made for this account. The checkpoint is written last, so if this is cut off it begins again.
   */
  async startOver({ account, device }: SignIn, joining: boolean): Promise<SyncCheckpoint> {
    const database = this.#database;
    await database.transaction('rw', ['queue', 'cursors', 'deletions', 'levels'], async () => {
      await database.queue.clear();
      await database.cursors.clear();
      await database.deletions.filter((deletion) => deletion.account !== account).delete();
      if (joining) await database.levels.filter(({ format, content }) => format === 1 && !content).delete();
    });
    for (const table of TABLE_NAMES) if (table !== 'payments') await queueTable(database, table);
    await queueTable(database, 'payments', (payment) => !isPurchase(payment));
    await queueTable(database, 'payments', isPurchase);
    const checkpoint = { device, joining, unsendable: 0 };
    await database.cursors.put(checkpoint);
    return checkpoint;
  }

  /** The first keys in a queue, or the last, less those that it `skips`. They stay queued until they are removed. */
  peek(
    queueName: QueueName,
    most: number,
    { latestFirst = false, skips = (_key: string): boolean => false } = {},
  ): Promise<QueuedRecord[]> {
    const database = this.#database;
    return database.transaction('r', [...TABLE_NAMES, 'queue'], async () => {
      const found: Omit<QueuedRecord, 'rows'>[] = [];
      const entries = latestFirst ? this.#entriesOf(queueName).reverse() : this.#entriesOf(queueName);
      await entries
        .until(() => found.length >= most)
        .each((entry) => {
          for (const key of entry.keys) if (!skips(String(key))) found.push({ entry, key });
        });
      const queued = found.slice(0, most);
      const tables = [...groupBy(queued, ({ entry }) => entry.table)].map(async ([name, ofTable]) => {
        const keys = ofTable.map(({ key }) => key);
        const rowsOf = await this.#read(name as TableName, keys);
        return ofTable.map(({ entry, key }) => ({ entry, key, rows: rowsOf.get(String(key)) ?? [] }));
      });
      return (await Dexie.Promise.all(tables)).flat();
    });
  }

  /** Takes keys out of the queue. An entry that has been written again since they were read stays. */
  remove(queued: readonly QueuedRecord[]): Promise<void> {
    const { queue } = this.#database;
    return this.#database.transaction('rw', queue, async () => {
      const done = groupBy(queued, ({ entry }) => entry.name);
      for (const entry of await queue.bulkGet([...done.keys()])) {
        const ofEntry = entry && done.get(entry.name)!;
        if (!ofEntry || ofEntry[0].entry.stamp !== entry.stamp) continue;
        const gone = new Set(ofEntry.map(({ key }) => String(key)));
        const keys = entry.keys.filter((key) => !gone.has(String(key)));
        await (keys.length > 0 ? queue.put({ ...entry, keys }) : queue.delete(entry.name));
      }
    });
  }

  /** Queues results by their ids. */
  add(queueName: QueueName, ids: readonly string[]): Promise<void> {
    const database = this.#database;
    return database.transaction('rw', database.queue, ({ idbtrans }) =>
      database.enqueue(idbtrans, queueName, 'runs', ids),
    );
  }

  /** Queues every result for the leaderboards, once for each checkpoint and each value of `joined`. */
  beginUploadRound(device: string, joined: number): Promise<void> {
    const database = this.#database;
    return database.transaction('rw', ['cursors', 'queue', 'runs'], async ({ idbtrans }) => {
      const checkpoint = await database.cursors.get(device);
      if (!checkpoint || checkpoint.round?.joined === joined) return;
      await this.#entriesOf('ranking').delete();
      database.enqueue(idbtrans, 'ranking', 'runs', await database.runs.toCollection().primaryKeys());
      await database.cursors.put({ ...checkpoint, round: { id: randomId(), joined } });
    });
  }

  async round(device: string): Promise<UploadRound | undefined> {
    return (await this.#database.cursors.get(device))?.round;
  }

  /** Empties the `ranking` queue. The next round queues every result again. */
  async endUploadRound(): Promise<void> {
    if (await this.isEmpty(['ranking'])) return;
    const database = this.#database;
    await database.transaction('rw', ['cursors', 'queue'], async () => {
      await this.#entriesOf('ranking').delete();
      await database.cursors.toCollection().modify({ round: undefined });
    });
  }

  /** The queued settings and saved games, which may conflict with the account's. */
  async offlineChanges(): Promise<OfflineChanges> {
    const database = this.#database;
    const keysOf = async (table: TableName): Promise<PrimaryKey[]> => {
      const entries = await this.#entriesOf(`records/${TABLE_NAMES.indexOf(table)}`).toArray();
      return entries.flatMap(({ keys }) => keys);
    };
    const runs = await keysOf('saves');
    const saves = await database.saves.where('id').anyOf(runs).toArray();
    // Each change raised the counter by one, and queued the key once.
    const settings = await readKeys(database, 'settings', await keysOf('settings'));
    const changes = groupBy(settings, (row) => keyOf('settings', row));
    return {
      slots: new Set(saves.map(({ slot }) => slot)),
      settings: [...changes.values()].map((rows) => ({ row: rows[0], base: rows[0].counter - rows.length })),
    };
  }

  /** Call it before sending settings, so that they are recognised if the reply is lost and the server echoes them. */
  async noteSentSettings(device: string, settings: readonly StoredSetting[]): Promise<void> {
    await this.#database.cursors.where({ device }).modify((checkpoint) => {
      checkpoint.offered = [...(checkpoint.offered ?? []), ...settings].slice(-MOST_SENT_SETTINGS);
    });
  }

  /**
   * Applies a reply in one transaction: merges its records, takes what was sent out of the queue, and moves the
   * checkpoint. Resolves to whether any record changed.
   */
  applyReply(
    checkpoint: SyncCheckpoint,
    { sent, later, changes, offlineChanges }: CompletedSync,
  ): Promise<boolean> {
    const database = this.#database;
    return database.transaction('rw', [...MERGE_TABLES, 'cursors'], async ({ idbtrans }) => {
      const stored = await database.cursors.get(checkpoint.device);
      // Another sign-in has begun since the request was made.
      if (!stored) return false;
      const offered = sent.some(({ entry }) => entry.table === 'settings') ? [] : (stored.offered ?? []);
      await this.remove(sent);
      for (const [queueName, ids] of Object.entries(later))
        database.enqueue(idbtrans, queueName as QueueName, 'runs', ids);
      await database.cursors.put({ ...checkpoint, offered, round: stored.round });
      if (stored.more && !checkpoint.more) database.broadcastOnCommit(idbtrans);
      if (countRecords(changes) === 0) return false;
      if (offlineChanges)
        await this.#dropSettings(outdatedSettings(offlineChanges, changes.settings, offered));
      const origin = stored.joining ? 'joined-account' : 'account';
      const { added, dropped } = await mergeRecords(database, changes, origin);
      if (offlineChanges) await this.#preferFurthest(offlineChanges, added.saves, idbtrans);
      return countRecords(added) + countRecords(dropped) > 0;
    });
  }

  #entriesOf(prefix: string): Dexie.Collection<QueueEntry, string> {
    return this.#database.queue.where('name').startsWith(`${prefix}/`);
  }

  /** By key, as text. */
  async #read(table: TableName, keys: PrimaryKey[]): Promise<Map<string, unknown[]>> {
    const database = this.#database;
    if (table === 'saves')
      return groupBy(await database.saves.where('id').anyOf(keys).toArray(), ({ id }) => id);
    const rows = await readKeys(database, table, keys);
    return new Map(rows.map((row) => [String(primaryKeyOf(table, row)), [row]]));
  }

  /** A setting that has just been changed again stays. */
  async #dropSettings(rows: readonly StoredSetting[]): Promise<void> {
    const { settings } = this.#database;
    for (const { scope, key, counter } of rows)
      if ((await settings.get([scope, key]))?.counter === counter) await settings.delete([scope, key]);
  }

  /** Where both sides have played one setup, the saved game that has come further gets the latest order. */
  async #preferFurthest(
    { slots }: OfflineChanges,
    arrived: readonly SavedGame[],
    transaction: IDBTransaction,
  ): Promise<void> {
    const database = this.#database;
    const contested = unique(arrived.map(({ slot }) => slot)).filter((slot) => slots.has(slot));
    if (contested.length === 0) return;
    await database.syncClock();
    for (const { id, digest } of furthestOf(await database.saves.where('slot').anyOf(contested).toArray())) {
      await database.saves.update([id, digest], { order: ++database.clock });
      database.queueForSync(transaction, 'saves', [[id, digest]]);
    }
  }
}
