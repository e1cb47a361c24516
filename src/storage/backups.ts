import { concatArchives, type RowsOf, type TableName } from '../progress/archive.ts';
import { BACKUP_TABLES, requireSize, writeBackup } from '../progress/backup/format.ts';
import { readBackup } from '../progress/backup/read.ts';
import { chunksOf, sum } from '../progress/collections.ts';
import { blocksIn, chainTo } from '../progress/copies.ts';
import { recordsByRun } from '../progress/merge.ts';
import { isPurchase, type Payment } from '../progress/records.ts';
import type { Database } from './database.ts';
import { emptyInbox, type MergeDiff, mergeRecords } from './merging.ts';
import { batchesOf, readRunsAtomically, ROWS_A_BATCH } from './reading.ts';
import { readUnupgraded, upgradeAll } from './upgrade.ts';

type OnProgress = (share: number) => void;

/** Reads a batch at a time, so games go on saving meanwhile. It works where nothing can be written. */
export async function exportBackup(database: Database, onProgress: OnProgress): Promise<Blob> {
  await upgradeAll(database, onProgress).catch(() => {});
  await emptyInbox(database).catch(() => {});
  // These are on their way into the tables, so they are read before them.
  const [waiting, old] = [await database.writes.waitingRecords(), await readUnupgraded(database)];
  // Open runs are read first and together: one that closes meanwhile is then in the file twice, and not left out.
  const open = await database.transaction('r', ['saves', 'blocks', 'inbox'], async () => ({
    saves: await database.saves.toArray(),
    blocks: await database.blocks.toArray(),
    runs: await database.inbox.toArray(),
  }));
  const first = concatArchives([...waiting, old, open]);
  const counts = await Promise.all(BACKUP_TABLES.map((table) => database.table(table).count()));
  const total = sum(counts) + 1;
  let done = 0;
  async function* read<Name extends TableName>(table: Name): AsyncGenerator<RowsOf<Name>> {
    yield first[table];
    if (table === 'saves' || table === 'blocks') return;
    for await (const rows of batchesOf(database, table)) {
      yield rows;
      onProgress(Math.min(1, (done += rows.length) / total));
    }
  }
  // The browser holds each piece outside the page, and on disk if there are many.
  const pieces: Blob[] = [];
  for await (const text of writeBackup(read)) pieces.push(new Blob([text]));
  const file = new Blob(pieces, { type: 'application/json' });
  requireSize(file.size);
  return file;
}

/** How many of `runs` have a saved game whose log is not whole. */
async function countGaps(database: Database, runs: string[]): Promise<number> {
  const stored = await readRunsAtomically(database, runs);
  return [...recordsByRun(stored).values()].filter((copies) => {
    const byDigest = blocksIn(copies);
    return copies.saves.some(({ base }) => !chainTo(base, byDigest));
  }).length;
}

/**
 * Merges a backup in, a batch at a time, once the whole file has been checked. If it is cut off, what has come in
 * stays, and importing the file again adds the rest. `onMerged` is told what each batch changed.
 * Returns how many runs lack part of their log. That is no reason to refuse the file, since an export during a sync can have such runs.
 */
export async function importBackup(
  database: Database,
  file: Blob,
  { onProgress, onMerged }: { onProgress: OnProgress; onMerged: (merged: MergeDiff) => void },
): Promise<number> {
  let oldGaps = 0;
  const open = new Set<string>();
  const purchases: Payment[][] = [];
  for await (const records of readBackup(file, onProgress, (runs) => (oldGaps = runs))) {
    const { payments = [] } = records;
    purchases.push(payments.filter(isPurchase));
    const earnings = payments.filter((payment) => !isPurchase(payment));
    onMerged(await mergeRecords(database, { ...records, payments: earnings }, 'import'));
    for (const { id, base } of records.saves ?? []) if (base) open.add(id);
  }
  for (const payments of chunksOf(purchases.flat(), ROWS_A_BATCH))
    onMerged(await mergeRecords(database, { payments }, 'import'));
  return oldGaps + (await countGaps(database, [...open]));
}
