// Runs the app's own merge on the few stored rows that the incoming ones can affect.
import {
  type Archive,
  archiveOf,
  keyOf,
  type Rows,
  TABLE_NAMES,
  type TableName,
} from '../../progress/archive.ts';
import { groupBy, mergeArchives, runIn } from '../../progress/reconcile.ts';
import type { Link, RunHead } from '../../progress/records.ts';
import { type Item, itemOf, type Shelf } from './engine.ts';

/** What `prune` looks at together: a run, or a level. */
const GROUPS: { [Name in TableName]?: (row: Rows[Name]) => string } = {
  heads: ({ id }) => id,
  links: ({ run }) => run,
  purchases: ({ id }) => runIn(id),
  results: ({ id }) => runIn(id),
  // A newer version's revision need have no level.
  levels: ({ id, level }) => (typeof level === 'string' ? level.slice(0, 200) : id),
};
const OF_A_RUN = ['heads', 'links', 'purchases', 'results'] as const;
/** The order of writing, so that a reader meets a head after its links. */
const ORDER = TABLE_NAMES.toSorted((a, b) => Number(a === 'heads') - Number(b === 'heads'));

const idOf = <Name extends TableName>(table: Name, row: Rows[Name]): string => table + keyOf(table, row);
const familyOf = (table: TableName, group: string): string => table + JSON.stringify([group]);
const tableOf = ({ id }: Item): string => id.slice(0, id.indexOf('['));
const unique = (names: string[]): string[] => [...new Set(names)];

const groupsOf = <Name extends TableName>(archive: Archive, table: Name): string[] =>
  unique(archive[table].flatMap((row) => GROUPS[table]?.(row) ?? []));

function itemsOf<Name extends TableName>(archive: Archive, table: Name): Item[] {
  return archive[table].map((row) => {
    const group = GROUPS[table]?.(row);
    return {
      ...itemOf(idOf(table, row), row),
      ...(group !== undefined && { family: familyOf(table, group) }),
    };
  });
}

export function archiveIn(items: Item[]): Archive {
  const tables = groupBy(items, tableOf);
  return archiveOf((table) => tables.get(table)?.map(({ text }) => JSON.parse(text)) ?? []);
}

/** Of a forked run's log. A head that only older links would show to be extended is left for devices to drop. */
export const MOST_LINKS_READ = 5000;

/** `prune` follows each head's links back to the start of its run. Here a stored head stands in for the start. */
function pruneFrom(stored: Archive, heads: Archive['heads'], links: Archive['links']): Archive['heads'] {
  const starts = stored.heads.map(({ id, digest }): Link => ({ run: id, digest, parent: '' }));
  const replaced = new Set(starts.map((link) => keyOf('links', link)));
  const others = links.filter((link) => !replaced.has(keyOf('links', link)));
  return mergeArchives({ heads, links: [...starts, ...others] }).heads;
}

/** A save that extends a stored head reads none of the log, whether or not the run has forked. */
async function currentHeads(shelf: Shelf, stored: Archive, merged: Archive): Promise<Archive['heads']> {
  const before = groupBy(stored.heads, ({ id }) => id);
  const current: RunHead[][] = [];
  const doubtful: string[] = [];
  for (const [run, copies] of groupBy(pruneFrom(stored, merged.heads, merged.links), ({ id }) => id)) {
    const [held, digests] = [before.get(run) ?? [], new Set(copies.map(({ digest }) => digest))];
    const hasMovedOn = copies.length <= held.length && held.some(({ digest }) => !digests.has(digest));
    if (copies.length > 1 && !hasMovedOn) doubtful.push(familyOf('links', run));
    current.push(copies);
  }
  if (doubtful.length === 0) return current.flat();
  const logs = archiveIn(await shelf.families(doubtful, MOST_LINKS_READ));
  const { heads, links } = mergeArchives(logs, { heads: current.flat(), links: merged.links });
  return pruneFrom(stored, heads, links);
}

export interface Difference {
  put: Item[];
  remove: string[];
  removeFamilies: string[];
  /** In bytes. */
  growth: number;
}

const bytesOf = (items: Item[]): number => items.reduce((sum, { bytes }) => sum + bytes, 0);

export async function differenceOf(shelf: Shelf, rows: Partial<Archive>): Promise<Difference> {
  const incoming = archiveOf((table) => rows[table] ?? []);
  const erasures = unique(OF_A_RUN.flatMap((table) => groupsOf(incoming, table))).map((run) => ({ run }));
  const ids = [
    ...TABLE_NAMES.flatMap((table) => incoming[table].map((row) => idOf(table, row))),
    ...erasures.map((erasure) => idOf('erasures', erasure)),
  ];
  const played = unique([...groupsOf(incoming, 'heads'), ...groupsOf(incoming, 'links')]);
  const families = [
    ...played.map((run) => familyOf('heads', run)),
    ...groupsOf(incoming, 'levels').map((level) => familyOf('levels', level)),
  ];
  const found = [...(await shelf.get(unique(ids))), ...(await shelf.families(families))];
  const held = new Map(found.map((item) => [item.id, item]));

  const stored = archiveIn([...held.values()]);
  const joined = mergeArchives(stored, incoming);
  const merged =
    joined.heads.length > 1 ? { ...joined, heads: await currentHeads(shelf, stored, joined) } : joined;
  const kept = ORDER.flatMap((table) => itemsOf(merged, table));
  const put = kept.filter(({ id, text }) => held.get(id)?.text !== text);

  const erased = merged.erasures.filter((erasure) => !held.has(idOf('erasures', erasure)));
  const removeFamilies = erased.flatMap(({ run }) => OF_A_RUN.map((table) => familyOf(table, run)));
  const [keptIds, swept] = [new Set(kept.map(({ id }) => id)), new Set<unknown>(removeFamilies)];
  const dropped = [...held.values()].filter(({ id, family }) => !keptIds.has(id) && !swept.has(family));
  const replaced = put.flatMap(({ id }) => held.get(id) ?? []);
  const growth = bytesOf(put) - bytesOf(replaced) - bytesOf(dropped) - (await shelf.weigh(removeFamilies));
  return { put, remove: dropped.map(({ id }) => id), removeFamilies, growth };
}
