import { Dexie, type IndexableType, type Table } from 'dexie';
import {
  type Archive,
  fullArchive,
  type RecordTypes,
  runsIn,
  type TableName,
  TABLES,
} from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import { idsIn, replacedBy, type Result, runOf } from '../progress/records.ts';
import type { Database, PrimaryKey } from './database.ts';
import { unindexed } from './result-index.ts';

/** Few enough that a game's save never waits long behind one transaction. */
export const ROWS_A_BATCH = 250;

export function primaryKeyOf<Name extends TableName>(table: Name, row: RecordTypes[Name]): PrimaryKey {
  const parts = TABLES[table].key.map((field) => row[field] as string);
  return parts.length > 1 ? parts : parts[0];
}

/** A stored row as a backup or the server has it. */
const recordOf = <Name extends TableName>(table: Name, row: unknown): RecordTypes[Name] =>
  (table === 'runs' ? unindexed(row as Result) : row) as RecordTypes[Name];

/** Those of `keys` that are stored. */
export async function readKeys<Name extends TableName>(
  database: Database,
  table: Name,
  keys: PrimaryKey[],
): Promise<RecordTypes[Name][]> {
  const rows: unknown[] = keys.length > 0 ? await database.table(table).bulkGet(keys) : [];
  return rows.flatMap((row) => (row ? recordOf(table, row) : []));
}

/** Below this many runs or ids, reading each is quicker than finding out which need it. */
const FEW = 20;

/**
 * Like `readKeys`, for ids that are mostly not stored. A request costs as much when it finds nothing. A backup and a
 * first upload are in order of id, so few stored ids lie among those of one batch, and one request lists them.
 */
async function readNewIds<Name extends 'runs' | 'payments'>(
  database: Database,
  table: Name,
  ids: string[],
): Promise<RecordTypes[Name][]> {
  if (ids.length <= FEW) return readKeys(database, table, ids);
  const sorted = ids.toSorted();
  const range = database.table(table).where(':id').between(sorted[0], sorted.at(-1), true, true);
  const stored = new Set(await range.limit(ids.length).primaryKeys());
  const mayBeCutShort = stored.size === ids.length;
  return readKeys(database, table, mayBeCutShort ? ids : ids.filter((id) => stored.has(id)));
}

/** The next rows of a table, after the primary key `after`. */
export const pageAfter = <Row>(
  table: Table<Row>,
  after: IndexableType | undefined,
  most: number,
): Dexie.Collection<Row> =>
  (after === undefined ? table.toCollection() : table.where(':id').above(after)).limit(most);

/** A whole table, a batch at a time. Outside a transaction, others may write between the batches. */
export async function* batchesOf<Name extends TableName>(
  database: Database,
  table: Name,
): AsyncGenerator<RecordTypes[Name][]> {
  for (let after: PrimaryKey | undefined; ;) {
    const rows: RecordTypes[Name][] = await pageAfter(database.table(table), after, ROWS_A_BATCH).toArray();
    if (rows.length > 0) yield rows.map((row) => recordOf(table, row));
    if (rows.length < ROWS_A_BATCH) return;
    after = primaryKeyOf(table, rows.at(-1)!);
  }
}

/** The saved games, blocks, results and deletions of some runs. Call it in a transaction. */
export async function readRuns(database: Database, runs: string[]): Promise<Archive> {
  const each = async <Row>(find: (run: string) => Dexie.Collection<Row>): Promise<Row[]> =>
    (await Dexie.Promise.all(runs.map((run) => find(run).toArray()))).flat();
  const [saves, blocks, results, deletions] = await Dexie.Promise.all([
    each((id) => database.saves.where({ id })),
    each((run) => database.blocks.where({ run })),
    each((run) => database.runs.where('id').startsWith(`${run}/`)),
    readKeys(database, 'deletions', runs),
  ]);
  return fullArchive({ saves, blocks, runs: results.map(unindexed), deletions });
}

export const RUN_TABLES = ['saves', 'blocks', 'runs', 'deletions'];

export const readRunsAtomically = (database: Database, runs: string[]): Promise<Archive> =>
  database.transaction('r', RUN_TABLES, () => readRuns(database, runs));

/** The runs that are, or may be, still open. Only those have records that affect each other. */
async function openAmong(database: Database, changes: Archive, runs: string[]): Promise<string[]> {
  if (runs.length <= FEW) return runs;
  const stored = [
    ...(await database.saves.toCollection().primaryKeys()),
    ...(await database.blocks.toCollection().primaryKeys()),
  ];
  const interims = changes.runs.filter(({ interim }) => interim);
  const open = new Set([
    ...stored.map(([run]) => run),
    ...runsIn({ saves: changes.saves, blocks: changes.blocks, runs: interims }),
  ]);
  return runs.filter((run) => open.has(run));
}

/** The stored records that merging `changes` can affect, and few others. Call it in a transaction. */
export async function readAffected(database: Database, changes: Archive): Promise<Archive> {
  const runs = runsIn(changes);
  const whole = new Set(await openAmong(database, changes, runs));
  const open = await readRuns(database, [...whole]);
  const named = changes.deletions.flatMap(({ run, names }) => idsIn(run, names));
  const resultIds = [...changes.runs.flatMap((result) => [result.id, ...replacedBy(result)]), ...named];
  const closedIds = unique(resultIds).filter((id) => !whole.has(runOf({ id })));
  const hasDeletions = (await database.deletions.limit(1).primaryKeys()).length > 0;
  const [results, payments, deletions] = await Dexie.Promise.all([
    readNewIds(database, 'runs', closedIds),
    readNewIds(database, 'payments', unique([...changes.payments.map(({ id }) => id), ...named])),
    readKeys(database, 'deletions', hasDeletions ? runs.filter((run) => !whole.has(run)) : []),
  ]);
  return {
    ...open,
    runs: [...open.runs, ...results],
    payments,
    deletions: [...open.deletions, ...deletions],
    levels: changes.levels.length > 0 ? await database.levels.toArray() : [],
    settings: changes.settings.length > 0 ? await database.settings.toArray() : [],
  };
}
