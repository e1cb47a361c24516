import type { IndexableType, Table } from 'dexie';
import { type Archive, TABLE_NAMES, type TableName, TABLES } from '../progress/archive.ts';
import { without } from '../progress/reconcile.ts';
import { type Database, databaseNamed } from './database.ts';

function primaryKeyOf(table: TableName, row: object): IndexableType {
  const parts = TABLES[table].key.map((field) => (row as Record<string, string>)[field]);
  return parts.length > 1 ? parts : parts[0];
}

/** Everything under one storage name, as a whole. */
export class Vault {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  read(): Promise<Archive> {
    return this.#database.transaction('r', TABLE_NAMES, async () => {
      const rows = await Promise.all(TABLE_NAMES.map((name) => this.#table(name).toArray()));
      return Object.fromEntries(TABLE_NAMES.map((name, i) => [name, rows[i]])) as unknown as Archive;
    });
  }

  /** Reads, applies `change` and writes what differs, in one transaction: all of it happens, or none. */
  async update(change: (stored: Archive) => Archive): Promise<{ before: Archive; after: Archive }> {
    const outcome = await this.#database.transaction('rw', TABLE_NAMES, async () => {
      const before = await this.read();
      const after = change(before);
      const [dropped, added] = [without(before, after), without(after, before)];
      for (const name of TABLE_NAMES) {
        const table = this.#table(name);
        // An erase empties whole tables, which is far quicker than deleting their rows.
        if (after[name].length === 0) await table.clear();
        else await table.bulkDelete(dropped[name].map((row) => primaryKeyOf(name, row)));
        await table.bulkPut(added[name]);
      }
      return { before, after };
    });
    this.#database.announce();
    return outcome;
  }

  #table(name: TableName): Table<object> {
    return this.#database.table(name);
  }
}
