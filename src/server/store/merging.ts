// Runs the app's own merge on the few stored records that the incoming ones can affect.
import {
  type Archive,
  archiveOf,
  fullArchive,
  keyOf,
  rowsIn,
  runOfRecord,
  runsIn,
  TABLE_NAMES,
  type TableName,
} from '../../progress/archive.ts';
import { groupBy, sum, unique } from '../../progress/collections.ts';
import { mergeArchives } from '../../progress/merge.ts';
import { idsIn, replacedBy, runOf, withoutReplay } from '../../progress/records.ts';
import type { Revision } from '../../progress/revisions.ts';
import type { RecordView } from './store.ts';
import type { RecordRow } from './tables.ts';

/** A record before it has an account and a sequence number. */
export type NewRecord = Omit<RecordRow, 'account' | 'sequence'>;

/** More than the longest log has. */
const MOST_BLOCKS_READ = 10_000;

/** The key of a record that one field identifies. */
export const keyFor = (id: string): string => JSON.stringify([id]);

/** A newer version's revision need have no level. */
const levelOf = ({ id, level }: Revision): string => (typeof level === 'string' ? level.slice(0, 200) : id);

export const recordsOf = (archive: Archive): NewRecord[] =>
  TABLE_NAMES.flatMap((kind) =>
    rowsIn(archive, kind).map((row) => {
      const json = JSON.stringify(row);
      const parent =
        kind === 'levels' ? levelOf(row as Revision) : (runOfRecord<TableName>(kind, row) ?? null);
      return { kind, key: keyOf(kind, row), parent, bytes: Buffer.byteLength(json), json };
    }),
  );

export function archiveIn(records: NewRecord[]): Archive {
  const kinds = groupBy(records, ({ kind }) => kind);
  return archiveOf((kind) => kinds.get(kind)?.map(({ json }) => JSON.parse(json)) ?? []);
}

/** The stored records that `incoming` can affect. A run's log is read only if the run has closed or been erased. */
async function readAffected(view: RecordView, incoming: Archive): Promise<RecordRow[]> {
  const { deletions, runs, saves, blocks, levels } = incoming;
  const named = deletions.flatMap(({ run, names }) => idsIn(run, names));
  const ended = runsIn({ deletions, runs: runs.filter(({ replay }) => replay) });
  const open = runsIn({ saves, blocks, runs: runs.filter(({ interim }) => interim) });
  const keysOf = (kind: TableName): string[] => incoming[kind].map((row) => keyOf(kind, row));
  const lookups: Parameters<RecordView['find']>[] = [
    ['settings', 'key', keysOf('settings')],
    ['levels', 'key', keysOf('levels')],
    ['levels', 'parent', levels.map(levelOf)],
    ['deletions', 'key', runsIn(incoming).map(keyFor)],
    ['payments', 'key', [...keysOf('payments'), ...named.map(keyFor)]],
    ['runs', 'key', [...keysOf('runs'), ...[...named, ...runs.flatMap(replacedBy)].map(keyFor)]],
    ['runs', 'parent', open],
    ['saves', 'parent', [...ended, ...open]],
    ['blocks', 'key', keysOf('blocks')],
    ['blocks', 'parent', ended, MOST_BLOCKS_READ],
  ];
  const needed = lookups.filter(([, , values]) => values.length > 0);
  const found = needed.map(([kind, column, values, limit]) => view.find(kind, column, unique(values), limit));
  return (await Promise.all(found)).flat();
}

/** The runs that have gained a saved game, where only the stored blocks can show whether one extends another. */
function runsNeedingLogs(stored: Archive, merged: Archive): string[] {
  const before = groupBy(stored.saves, ({ id }) => id);
  return [...groupBy(merged.saves, ({ id }) => id)]
    .filter(
      ([run, saves]) =>
        saves.length > (before.get(run)?.length ?? 0) && saves.some(({ base }) => base !== saves[0].base),
    )
    .map(([run]) => run);
}

export interface RecordDiff {
  put: NewRecord[];
  remove: RecordRow[];
  /** In bytes. */
  growth: number;
  /** The ids of the results that came with a replay, and are stored without. */
  withheld: string[];
}

const idOf = ({ kind, key }: NewRecord): string => kind + key;
export const bytesOf = (records: NewRecord[]): number => sum(records.map(({ bytes }) => bytes));

/**
 * With `priority`, the account is full, and takes only the replays of those results. It also takes one whose run it
 * holds a saved game of, since the replay is smaller, and is what tells every device that the saved game is over.
 */
export async function diffRecords(
  view: RecordView,
  rows: Partial<Archive>,
  priority?: ReadonlySet<string>,
): Promise<RecordDiff> {
  const incoming = fullArchive(rows);
  const held = new Map((await readAffected(view, incoming)).map((record) => [idOf(record), record]));
  const stored = archiveIn([...held.values()]);

  const saved = new Set(stored.saves.map(({ id }) => id));
  const lowPriority = new Set(
    incoming.runs.filter(
      (result) => priority && result.replay && !priority.has(result.id) && !saved.has(runOf(result)),
    ),
  );
  const runs = incoming.runs.map((result) => (lowPriority.has(result) ? withoutReplay(result) : result));
  let merged = mergeArchives(stored, { ...incoming, runs });

  const undecided = runsNeedingLogs(stored, merged);
  if (undecided.length > 0) {
    const logs = await view.find('blocks', 'parent', undecided, MOST_BLOCKS_READ);
    for (const record of logs) held.set(idOf(record), record);
    merged = mergeArchives(archiveIn(logs), merged);
  }

  const kept = recordsOf(merged);
  const put = kept.filter((record) => held.get(idOf(record))?.json !== record.json);
  const keptIds = new Set(kept.map(idOf));
  const remove = [...held.values()].filter((record) => !keptIds.has(idOf(record)));
  const replaced = put.flatMap((record) => held.get(idOf(record)) ?? []);
  const bare = new Set(merged.runs.filter(({ replay }) => !replay).map(({ id }) => id));
  const withheld = [...lowPriority].map(({ id }) => id).filter((id) => bare.has(id));
  return { put, remove, growth: bytesOf(put) - bytesOf(replaced) - bytesOf(remove), withheld };
}
