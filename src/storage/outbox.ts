import type { Table } from 'dexie';
import { type Archive, archiveOf, keyOf, TABLE_NAMES, type TableName } from '../progress/archive.ts';
import { groupBy } from '../progress/reconcile.ts';
import type { RunHead, StoredSetting } from '../progress/records.ts';
import { type Absence, lastOfEachTrack, outdated, reordered } from '../progress/reunion.ts';
import { type Database, databaseNamed, type Slip } from './database.ts';
import { SENDING_ORDER, Vault } from './vault.ts';

/** How far one sign-in has come. It is stored beside the records, so neither outlives the other. */
export interface Bookmark {
  device: string;
  cursor?: string;
  /** Games in progress whose logs may be on a later page. */
  waiting: readonly RunHead[];
  /** How many records were too large or too damaged to send. */
  unsendable: number;
  /** Settings that were sent, and may have arrived, though no reply came. */
  offered?: readonly StoredSetting[];
}

export interface Letter {
  sequence: number;
  table: TableName;
  /** As it stands now. Undefined if it has since been replaced or erased. */
  row?: unknown;
}

const MOST_OFFERS = 1000;

/** What one storage name has yet to send to the server, and how far it has read. */
export class Outbox {
  readonly #database: Database;
  readonly #bookmarks: Table<Bookmark, string>;
  readonly #vault: Vault;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
    this.#bookmarks = this.#database.table('bookmarks');
    this.#vault = new Vault(name);
  }

  /** Calls `listener` whenever any tab adds to it. */
  watch(listener: () => void): void {
    new BroadcastChannel(this.#database.syncKey).addEventListener('message', listener);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.#database.outbox.limit(1).count()) === 0;
  }

  async bookmarkOf(device: string): Promise<Bookmark> {
    return (await this.#bookmarks.get(device)) ?? this.startOver(device);
  }

  /** Queues every record, for a server that may have none. */
  startOver(device: string): Promise<Bookmark> {
    const database = this.#database;
    return database.transaction('rw', database.tables, async () => {
      await database.outbox.clear();
      for (const table of SENDING_ORDER) {
        const keys = await database.table(table).toCollection().primaryKeys();
        await database.outbox.bulkAdd(keys.map((key) => ({ table, key })));
      }
      const bookmark = { device, waiting: [], unsendable: 0 };
      await this.#bookmarks.clear();
      await this.#bookmarks.add(bookmark);
      return bookmark;
    });
  }

  /** The oldest changes, of those that are wanted. They stay queued until they are settled. */
  peek(most: number, wanted?: (slip: Slip) => boolean): Promise<Letter[]> {
    const database = this.#database;
    return database.transaction('r', database.tables, async () => {
      const slips = await (wanted ? database.outbox.filter(wanted) : database.outbox).limit(most).toArray();
      const rows: unknown[] = await Promise.all(
        slips.map(({ table, key }) => database.table(table).get(key)),
      );
      return slips.map(({ sequence, table }, i) => ({ sequence: sequence!, table, row: rows[i] }));
    });
  }

  /** What is queued, as far as it bears on the settings and on where each game reopens. */
  async absence(): Promise<Absence> {
    const letters = await this.peek(Infinity, ({ table }) => table === 'heads' || table === 'settings');
    const rowsOf = <Row>(name: TableName): Row[] =>
      letters.flatMap(({ table, row }) => (table === name && row ? [row as Row] : []));
    // Each change raised the counter by one, and left one letter.
    const changes = groupBy(rowsOf<StoredSetting>('settings'), (row) => keyOf('settings', row));
    return {
      heads: lastOfEachTrack(rowsOf('heads')),
      settings: [...changes.values()].map((rows) => ({ row: rows[0], base: rows[0].counter - rows.length })),
    };
  }

  /** Call it before sending settings. */
  async offer(device: string, settings: readonly StoredSetting[]): Promise<void> {
    await this.#bookmarks.where({ device }).modify((bookmark) => {
      bookmark.offered = [...(bookmark.offered ?? []), ...settings].slice(-MOST_OFFERS);
    });
  }

  /**
   * Takes a reply in one transaction: merges its records, forgets the letters up to `sent`, and moves the
   * bookmark. Resolves to whether any record changed.
   */
  async settle(bookmark: Bookmark, sent: number, changes: Archive, absence?: Absence): Promise<boolean> {
    const database = this.#database;
    const nothing = archiveOf(() => []);
    const { dropped, added } = await database.transaction('rw', database.tables, async ({ idbtrans }) => {
      const stored = await this.#bookmarks.get(bookmark.device);
      // Another sign-in has begun since the request was made.
      if (!stored) return { dropped: nothing, added: nothing };
      const offered = sent > 0 ? [] : (stored.offered ?? []);
      await database.outbox.where('sequence').belowOrEqual(sent).delete();
      await this.#bookmarks.put({ ...bookmark, offered });
      if (absence) await this.#withdraw(outdated(absence, changes.settings, offered));
      const outcome = await this.#vault.receive(changes);
      if (absence) await this.#reorder(absence, outcome.added.heads, idbtrans);
      return outcome;
    });
    const { results, purchases } = added;
    if (dropped.results.length + dropped.purchases.length > 0) database.announce();
    else if (results.length + purchases.length > 0) database.announce({ results, purchases });
    return TABLE_NAMES.some((table) => added[table].length + dropped[table].length > 0);
  }

  /** A setting that has just been changed again stays. */
  async #withdraw(rows: readonly StoredSetting[]): Promise<void> {
    const { settings } = this.#database;
    for (const { scope, key, counter } of rows)
      if ((await settings.get([scope, key]))?.counter === counter) await settings.delete([scope, key]);
  }

  async #reorder(absence: Absence, arrived: readonly RunHead[], transaction: IDBTransaction): Promise<void> {
    const database = this.#database;
    await database.syncClock();
    const heads = reordered(absence, arrived, database.clock);
    database.clock += heads.length;
    const keys = heads.map(({ id, digest }): [string, string] => [id, digest]);
    // An update leaves alone a head that has since been extended or erased.
    for (const [index, key] of keys.entries())
      await database.heads.update(key, { order: heads[index].order });
    database.track(transaction, 'heads', keys);
  }
}
