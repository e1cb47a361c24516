import { type Collection, Dexie, type IndexableType, type Table } from 'dexie';
import { type Archive, TABLE_NAMES, type TableName, TABLES } from '../progress/archive.ts';
import { mergeArchives, runsIn, without } from '../progress/reconcile.ts';
import { type Database, databaseNamed } from './database.ts';

/** Heads go last, so that no device is offered a saved game before its log. */
export const SENDING_ORDER: readonly TableName[] = [
  ...TABLE_NAMES.filter((name) => name !== 'heads'),
  'heads',
];

/** Each row takes the page some time to hand over, so it gets to draw between batches. */
const ROWS_A_BATCH = 1000;

const primaryKeysOf = (table: TableName, rows: readonly object[]): IndexableType[] =>
  rows.map((row) => {
    const parts = TABLES[table].key.map((field) => (row as Record<string, string>)[field]);
    return parts.length > 1 ? parts : parts[0];
  });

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

  /**
   * Reads, applies `change` and writes what differs, in one transaction: all of it happens, or none.
   * `onProgress` hears what share of the new rows is written.
   */
  async update(
    change: (stored: Archive) => Archive,
    onProgress?: (share: number) => void,
  ): Promise<{ before: Archive; after: Archive }> {
    const database = this.#database;
    const outcome = await database.transaction('rw', [...TABLE_NAMES, 'outbox'], async ({ idbtrans }) => {
      const before = await this.read();
      const after = change(before);
      const [dropped, added] = [without(before, after), without(after, before)];
      // An erase empties whole tables, which is far quicker than deleting their rows.
      for (const name of TABLE_NAMES.filter((table) => after[table].length === 0)) {
        await this.#table(name).clear();
        dropped[name] = [];
      }
      const total = TABLE_NAMES.reduce((count, name) => count + added[name].length, 0);
      let written = 0;
      await this.#write(dropped, added, (name, rows) => {
        database.track(idbtrans, name, primaryKeysOf(name, rows));
        written += rows.length;
        onProgress?.(written / total);
      });
      return { before, after };
    });
    database.announce();
    return outcome;
  }

  /** Merges in what the server sent, reading only the records that it bears on. Returns what that changed. */
  receive(changes: Archive): Promise<{ dropped: Archive; added: Archive }> {
    return this.#database.transaction('rw', TABLE_NAMES, async () => {
      const before = await this.#readAround(changes);
      const after = mergeArchives(before, changes);
      const [dropped, added] = [without(before, after), without(after, before)];
      await this.#write(dropped, added);
      return { dropped, added };
    });
  }

  async #readAround(changes: Archive): Promise<Archive> {
    const { erasures, heads, levels, links, purchases, results, settings } = this.#database;
    const runs = [...runsIn(changes), ...changes.erasures.map(({ run }) => run)];
    const ofRuns = async <Row>(find: (run: string) => Collection<Row>): Promise<Row[]> =>
      (await Dexie.Promise.all([...new Set(runs)].map((run) => find(run).toArray()))).flat();
    return {
      erasures: await ofRuns((run) => erasures.where({ run })),
      heads: await ofRuns((id) => heads.where({ id })),
      links: await ofRuns((run) => links.where({ run })),
      purchases: await ofRuns((run) => purchases.where('id').startsWith(`${run}/`)),
      results: await ofRuns((run) => results.where('id').startsWith(`${run}/`)),
      levels: changes.levels.length > 0 ? await levels.toArray() : [],
      settings: changes.settings.length > 0 ? await settings.toArray() : [],
    };
  }

  async #write(
    dropped: Archive,
    added: Archive,
    onBatch?: (table: TableName, rows: object[]) => void,
  ): Promise<void> {
    for (const name of SENDING_ORDER) {
      await this.#table(name).bulkDelete(primaryKeysOf(name, dropped[name]));
      for (let first = 0; first < added[name].length; first += ROWS_A_BATCH) {
        const rows = added[name].slice(first, first + ROWS_A_BATCH);
        await this.#table(name).bulkPut(rows);
        onBatch?.(name, rows);
      }
    }
  }

  #table(name: TableName): Table<object> {
    return this.#database.table(name);
  }
}
