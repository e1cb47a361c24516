import {
  type Archive,
  archiveOf,
  canRead,
  formatOf,
  isNewer,
  keyOf,
  type RecordTypes,
  rowsIn,
  type TableName,
  TABLES,
} from './archive.ts';
import { getOrCreate, groupBy } from './collections.ts';
import { currentSaves, looseBlocks, type RunRecords } from './copies.ts';
import { DeletionFilter } from './deletions.ts';
import { generationOf, replacedBy, type Result, runOf } from './records.ts';
import { mergeRevisions } from './revisions.ts';

/** JSON with sorted keys, since a database or an editor may reorder the fields. */
export const canonicalJson = (row: unknown): string =>
  JSON.stringify(row, (_field, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** A newer version's record beats ours, which beats a damaged one. */
function priorityOf<Name extends TableName>(table: Name, row: RecordTypes[Name]): number[] {
  if (!canRead(table, row)) return [isNewer(table, row) ? formatOf(row) : 0];
  return [1, ...(TABLES[table].priority?.(row) ?? [])].map(Number);
}

/** Merges two records with one key. Their order makes no difference. Returns `a` itself if `b` adds nothing. */
export function mergePair<Name extends TableName>(
  table: Name,
  a: RecordTypes[Name],
  b: RecordTypes[Name],
): RecordTypes[Name] {
  if (a === b || JSON.stringify(a) === JSON.stringify(b)) return a;
  const { combine } = TABLES[table];
  if (combine && canRead(table, a) && canRead(table, b)) {
    const both = combine(a, b);
    return canonicalJson(both) === canonicalJson(a) ? a : both;
  }
  const theirs = priorityOf(table, b);
  const lead = priorityOf(table, a)
    .map((value, i) => value - theirs[i])
    .find((difference) => difference !== 0);
  return (lead === undefined ? canonicalJson(a) >= canonicalJson(b) : lead > 0) ? a : b;
}

/** The readable records of each run that has a saved game or a block. */
export function recordsByRun({ saves, blocks, runs }: RunRecords): Map<string, RunRecords> {
  type Lists = { [Name in keyof RunRecords]: RecordTypes[Name][] };
  const copies = new Map<string, Lists>();
  const of = (run: string): Lists => getOrCreate(copies, run, () => ({ saves: [], blocks: [], runs: [] }));
  for (const save of saves) if (canRead('saves', save)) of(save.id).saves.push(save);
  for (const block of blocks) if (canRead('blocks', block)) of(block.run).blocks.push(block);
  for (const result of runs)
    if (result.replay && copies.has(runOf(result)) && canRead('runs', result))
      of(runOf(result)).runs.push(result);
  return copies;
}

/** Drops each interim result that a closed run of its generation or later replaces. */
function withoutReplaced(runs: readonly Result[]): readonly Result[] {
  if (!runs.some(({ interim }) => interim)) return runs;
  const claims = runs
    .filter((result) => result.replaces && canRead('runs', result))
    .flatMap((result) => replacedBy(result).map((id) => ({ id, result })));
  const byId = groupBy(claims, ({ id }) => id);
  const isReplaced = (interim: Result): boolean =>
    !!byId.get(interim.id)?.some(({ result }) => generationOf(result) >= generationOf(interim));
  return runs.filter((result) => !result.interim || isNewer('runs', result) || !isReplaced(result));
}

/**
 * Drops what is erased, and what another record extends or replaces. No later record can undo either, so it is
 * safe at any time, on a whole archive or on any part.
 */
function prune(archive: Archive): Archive {
  const kept = new DeletionFilter(archive.deletions).survivors(archive);
  const redundant = new Set<unknown>();
  for (const copies of recordsByRun(kept).values()) {
    for (const row of [...copies.saves, ...copies.blocks]) redundant.add(row);
    for (const row of [...currentSaves(copies), ...looseBlocks(copies)]) redundant.delete(row);
  }
  return {
    ...kept,
    levels: mergeRevisions(kept.levels),
    runs: withoutReplaced(kept.runs),
    blocks: kept.blocks.filter((block) => !redundant.has(block)),
    saves: kept.saves.filter((save) => !redundant.has(save)),
  };
}

/** Used by the app, the server and imports alike. The order and grouping of the copies make no difference, nor does merging one twice. */
export function mergeArchives(...copies: readonly Partial<Archive>[]): Archive {
  const mergeTable = <Name extends TableName>(table: Name): RecordTypes[Name][] => {
    const rows = new Map<string, RecordTypes[Name]>();
    for (const row of copies.flatMap((copy) => rowsIn(copy, table))) {
      const key = keyOf(table, row);
      rows.set(key, mergePair(table, rows.get(key) ?? row, row));
    }
    return [...rows.values()];
  };
  return prune(archiveOf(mergeTable));
}

/** The records of `archive` that `other` does not hold. A merge returns the same objects, so identity is enough. */
export const recordsNotIn = (archive: Archive, other: Archive): Archive =>
  archiveOf((table) => {
    const held = new Set<unknown>(other[table]);
    return archive[table].filter((row) => !held.has(row));
  });
