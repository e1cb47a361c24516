import {
  type Archive,
  archiveOf,
  canRead,
  formatOf,
  isNewer,
  keyOf,
  type Rows,
  type TableName,
  TABLES,
} from './archive.ts';
import { currentCopies } from './merge.ts';
import { mergeRevisions } from './revisions.ts';

export function groupBy<Row>(rows: readonly Row[], groupOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groupOf(row);
    if (!groups.get(group)?.push(row)) groups.set(group, [row]);
  }
  return groups;
}

/** The same text, in whatever order a store or an editor has left the fields. */
const canonical = (row: unknown): string =>
  JSON.stringify(row, (_field, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** A newer version's record beats ours, which beats a damaged one. */
function meritOf<Name extends TableName>(table: Name, row: Rows[Name]): number[] {
  if (!canRead(table, row)) return [isNewer(row) ? formatOf(row) : 0];
  return [1, ...(TABLES[table].merit?.(row) ?? [])].map(Number);
}

/** Picks one of two records with one key, the same whichever is first. Of equal records it returns `a`. */
export function join<Name extends TableName>(table: Name, a: Rows[Name], b: Rows[Name]): Rows[Name] {
  if (a === b || JSON.stringify(a) === JSON.stringify(b)) return a;
  const theirs = meritOf(table, b);
  const lead = meritOf(table, a)
    .map((figure, i) => figure - theirs[i])
    .find((difference) => difference !== 0);
  return (lead === undefined ? canonical(a) >= canonical(b) : lead > 0) ? a : b;
}

/** The id of a result or a purchase begins with that of its run. */
export const runIn = (id: string): string => id.replace(/\/[^/]*$/, '');

/** Every run that has a record here, tombstones aside. */
export const runsIn = (archive: Archive): Set<string> =>
  new Set([
    ...archive.heads.map(({ id }) => id),
    ...archive.links.map(({ run }) => run),
    ...[...archive.results, ...archive.purchases].map(({ id }) => runIn(id)),
  ]);

/**
 * Drops what is erased, and what another record extends. No later record can undo either, so it is safe
 * at any time, on a whole archive or on the records of one run or level.
 */
function prune(archive: Archive): Archive {
  const erased = new Set(archive.erasures.map(({ run }) => run));
  const links = archive.links.filter(({ run }) => !erased.has(run));
  const linksByRun = groupBy(links, ({ run }) => run);
  const heads = [...groupBy(archive.heads, ({ id }) => id)].flatMap(([run, copies]) => {
    if (erased.has(run)) return [];
    if (copies.length === 1) return copies;
    const current = new Set(currentCopies(copies, linksByRun.get(run) ?? []));
    return copies.filter((head) => current.has(head) || isNewer(head));
  });
  return {
    ...archive,
    heads,
    links,
    levels: mergeRevisions(archive.levels),
    purchases: archive.purchases.filter(({ id }) => !erased.has(runIn(id))),
    results: archive.results.filter(({ id }) => !erased.has(runIn(id))),
  };
}

/** The one merge. The order and grouping of the copies make no difference, nor does merging one twice. */
export function mergeArchives(...copies: readonly Partial<Archive>[]): Archive {
  const unite = <Name extends TableName>(table: Name): Rows[Name][] => {
    const rows = new Map<string, Rows[Name]>();
    for (const row of copies.flatMap((copy): readonly Rows[Name][] => copy[table] ?? [])) {
      const key = keyOf(table, row);
      rows.set(key, join(table, rows.get(key) ?? row, row));
    }
    return [...rows.values()];
  };
  return prune(archiveOf(unite));
}

/** The records of `archive` that `other` does not hold. A merge hands records on, so identity tells. */
export const without = (archive: Archive, other: Archive): Archive =>
  archiveOf(<Name extends TableName>(table: Name) => {
    const held = new Set<Rows[Name]>(other[table]);
    return archive[table].filter((row) => !held.has(row));
  });
