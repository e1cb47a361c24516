// The code that upgrades a database of version 1 loads only where there is one.
import type { Archive } from '../progress/archive.ts';
import type { Database } from './database.ts';

async function hasRowsIn(database: Database, tables: string[]): Promise<boolean> {
  const firstKeys = await Promise.all(tables.map((table) => database.table(table).limit(1).primaryKeys()));
  return firstKeys.flat().length > 0;
}

/** Upgrades what a game needs in order to open, for `slot` if one is given. The rest follows in the background. */
export async function upgradeFirst(database: Database, slot?: string): Promise<void> {
  if (!(await hasRowsIn(database, ['heads']))) return;
  const upgrade = (await import('./version-1.ts')).upgradeOf(database);
  await upgrade.first(slot);
  // If it is cut off or fails, the next game or page goes on with it.
  upgrade.all().catch(() => {});
}

/** Resolves once all that can be upgraded is. `onProgress` is told what fraction of that is done. */
export async function upgradeAll(database: Database, onProgress?: (share: number) => void): Promise<void> {
  if (!(await hasRowsIn(database, ['heads', 'results', 'purchases', 'outbox']))) return;
  await (await import('./version-1.ts')).upgradeOf(database).all(onProgress);
}

/** Upgrades one run ahead of the rest. */
export async function upgradeRun(database: Database, run: string): Promise<void> {
  if (await hasRowsIn(database, ['heads']))
    await (await import('./version-1.ts')).upgradeOf(database).run(run);
}

/** What is yet to be upgraded, in today's format. It writes nothing. */
export async function readUnupgraded(database: Database): Promise<Partial<Archive>> {
  if (!(await hasRowsIn(database, ['heads', 'results', 'purchases']))) return {};
  return (await import('./version-1-reading.ts')).readOldTables(database);
}
