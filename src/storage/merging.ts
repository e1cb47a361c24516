import { type Archive, fullArchive, keyOf, TABLE_NAMES, type TableName } from '../progress/archive.ts';
import { canonicalJson, mergeArchives, recordsNotIn } from '../progress/merge.ts';
import { isResumeScope, type Payment, replacedBy, type Result, withoutReplay } from '../progress/records.ts';
import { undeleteAll, undeleteUnseen } from '../progress/undelete.ts';
import { type Database, MAIN_TOTALS } from './database.ts';
import { writeOffsForErase } from './erased-coins.ts';
import { primaryKeyOf, readAffected } from './reading.ts';
import { indexed } from './result-index.ts';

/**
 * `play` is a game on this device, and `device` anything else on it. An `import` restores what stored deletions have erased.
 * `account` is the server. So is `joined-account`, on a device's first sync, when the account's deletions erase nothing of the device's.
 */
export type RecordOrigin = 'play' | 'device' | 'import' | 'account' | 'joined-account';

export interface MergeDiff {
  added: Archive;
  /** Includes the records that were replaced. */
  dropped: Archive;
}

export const MERGE_TABLES: string[] = [...TABLE_NAMES, 'queue', 'totals', 'uncounted'];

function undeletions(origin: RecordOrigin, stored: Archive, changes: Archive): Partial<Archive> {
  if (origin === 'import') return undeleteAll(changes, stored);
  if (origin === 'joined-account') return undeleteAll(stored, changes);
  return changes.deletions.length > 0 ? undeleteUnseen(stored, changes) : {};
}

/** A backup never changes where a game reopens. */
function withoutKnownResumeSettings(changes: Archive, stored: Archive): Archive {
  const known = new Set(stored.settings.map((row) => keyOf('settings', row)));
  const settings = changes.settings.filter(
    (row) => !isResumeScope(row.scope) || !known.has(keyOf('settings', row)),
  );
  return { ...changes, settings };
}

/** The fields of a record that the totals depend on. */
function countedPartOf(row: Result | Payment): string {
  const { replay: _replay, replaces: _replaces, generation: _generation, ...counted } = row as Result;
  return canonicalJson(counted);
}

/** Totals only grow, so once a record that they hold goes or changes, they are worked out anew. */
async function updateTotals(
  database: Database,
  { added, dropped }: MergeDiff,
  origin: RecordOrigin,
): Promise<void> {
  if (!(await database.totals.get(MAIN_TOTALS))) return;
  const successors = new Map([...added.runs, ...added.payments].map((row) => [row.id, row]));
  const replacedAt = new Map(added.runs.flatMap((run) => replacedBy(run).map((id) => [id, run.date])));
  const gone = [...dropped.runs, ...dropped.payments];
  // The totals keep each run's latest result. Another device or a changed clock can date a milestone after the run's end.
  const isStillCounted = (row: Result | Payment): boolean =>
    row.date <= (replacedAt.get(row.id) ?? -Infinity) ||
    (successors.has(row.id) && countedPartOf(successors.get(row.id)!) === countedPartOf(row));
  if (!gone.every(isStillCounted)) await discardTotals(database);

  const counted = new Set(gone.map(({ id }) => id));
  const runs = added.runs.filter(({ id }) => !counted.has(id)).map(withoutReplay);
  const payments = added.payments.filter(({ id }) => !counted.has(id));
  if (runs.length > 0)
    await database.uncounted.add({ table: 'runs', rows: runs, isPlayed: origin === 'play' });
  if (payments.length > 0) await database.uncounted.add({ table: 'payments', rows: payments });
}

/** Leaves a header that fits no manifests. Records are still listed, so the recount knows which results were just played. */
export async function discardTotals(database: Database): Promise<void> {
  await database.totals.clear();
  await database.totals.put({ key: MAIN_TOTALS, value: {} });
}

export async function forgetTotals(database: Database): Promise<void> {
  await database.totals.clear();
  await database.uncounted.clear();
}

async function write(database: Database, table: TableName, { added, dropped }: MergeDiff): Promise<void> {
  const rows = added[table];
  const kept = new Set(rows.map((row) => keyOf(table, row)));
  const gone = dropped[table].filter((row) => !kept.has(keyOf(table, row)));
  if (gone.length > 0) await database.table(table).bulkDelete(gone.map((row) => primaryKeyOf(table, row)));
  if (rows.length > 0) await database.table(table).bulkPut(table === 'runs' ? added.runs.map(indexed) : rows);
}

/** Merges records into the database in one transaction, reading only those that they can affect. */
export function mergeRecords(
  database: Database,
  records: Partial<Archive>,
  origin: RecordOrigin,
): Promise<MergeDiff> {
  return database.transaction('rw', MERGE_TABLES, async ({ idbtrans }) => {
    const isFromHere = origin === 'play' || origin === 'device' || origin === 'import';
    const stored = await readAffected(database, fullArchive(records));
    const changes = isFromHere
      ? withoutKnownResumeSettings(fullArchive(records), stored)
      : fullArchive(records);
    const after = mergeArchives(stored, changes, undeletions(origin, stored, changes));
    const merged = { added: recordsNotIn(after, stored), dropped: recordsNotIn(stored, after) };
    const unsent = isFromHere ? merged.added : recordsNotIn(merged.added, changes);
    const isErase = origin === 'account' && changes.deletions.length > 0;
    const writeOffs = isErase ? await writeOffsForErase(database, stored, changes) : [];
    for (const table of TABLE_NAMES) {
      await write(database, table, merged);
      const keys = unsent[table].map((row) => primaryKeyOf(table, row));
      database.queueForSync(idbtrans, table, keys);
    }
    if ([merged.added, merged.dropped].some(({ runs, payments }) => runs.length + payments.length > 0)) {
      await updateTotals(database, merged, origin);
      database.broadcastOnCommit(idbtrans);
    }
    if (writeOffs.length > 0) await mergeRecords(database, { payments: writeOffs }, 'import');
    return merged;
  });
}

/** Merges the results that games have left in the inbox. A tab may have closed before it could. */
export async function emptyInbox(database: Database): Promise<void> {
  if ((await database.inbox.count()) === 0) return;
  await database.transaction('rw', [...MERGE_TABLES, 'inbox'], async () => {
    await mergeRecords(database, { runs: await database.inbox.toArray() }, 'play');
    await database.inbox.clear();
  });
}
