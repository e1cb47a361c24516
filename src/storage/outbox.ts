import type { Table } from 'dexie';
import { type Archive, archiveOf, TABLE_NAMES, type TableName } from '../progress/archive.ts';
import type { RunHead } from '../progress/records.ts';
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
}

export interface Letter {
  sequence: number;
  table: TableName;
  /** As it stands now. Undefined if it has since been replaced or erased. */
  row?: unknown;
}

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

  /**
   * Takes a reply in one transaction: merges its records, forgets the letters up to `sent`, and moves the
   * bookmark. Resolves to whether any record changed.
   */
  async settle(bookmark: Bookmark, sent: number, changes: Archive): Promise<boolean> {
    const database = this.#database;
    const nothing = archiveOf(() => []);
    const { dropped, added } = await database.transaction('rw', database.tables, async () => {
      // Another sign-in has begun since the request was made.
      if (!(await this.#bookmarks.get(bookmark.device))) return { dropped: nothing, added: nothing };
      await database.outbox.where('sequence').belowOrEqual(sent).delete();
      await this.#bookmarks.put(bookmark);
      return this.#vault.receive(changes);
    });
    const { results, purchases } = added;
    if (dropped.results.length + dropped.purchases.length > 0) database.announce();
    else if (results.length + purchases.length > 0) database.announce({ results, purchases });
    return TABLE_NAMES.some((table) => added[table].length + dropped[table].length > 0);
  }
}
