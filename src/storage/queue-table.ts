import type { RecordTypes, TableName } from '../progress/archive.ts';
import type { Database, PrimaryKey } from './database.ts';
import { pageAfter } from './reading.ts';

const KEYS_A_READ = 5000;

/** Queues a table for sync, or the rows of it that `takes` chooses, in one transaction for each page. */
export async function queueTable<Name extends TableName>(
  database: Database,
  table: Name,
  takes?: (row: RecordTypes[Name]) => boolean,
): Promise<void> {
  for (let after: PrimaryKey | undefined, more = true; more;) {
    await database.transaction('rw', [table, 'queue'], async ({ idbtrans }) => {
      const page = pageAfter(database.table(table), after, KEYS_A_READ);
      const keys: PrimaryKey[] = await (takes ? page.filter(takes) : page).primaryKeys();
      database.queueForSync(idbtrans, table, keys);
      [after, more] = [keys.at(-1), keys.length === KEYS_A_READ];
    });
  }
}
