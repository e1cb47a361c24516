import * as v from 'valibot';
import { type Schema, wholeNumber } from '../core/schemas.ts';
import { sum, unique } from './collections.ts';
import { isDay } from './days.ts';
import { digestAfter } from './log.ts';
import {
  type Block,
  type Deletion,
  generationOf,
  MISSION_FORMAT,
  PACK_LEVEL_FORMAT,
  type Payment,
  RECORD_FORMAT,
  type Result,
  runOf,
  type SavedGame,
  type StoredSetting,
} from './records.ts';
import { hasIntactReplay } from './replays.ts';
import { type Revision, REVISION_FORMAT, revisionSchema } from './revisions.ts';
import { date, depthLimited, finiteNumber, name, report, setup } from './schemas.ts';

export interface RecordTypes {
  deletions: Deletion;
  settings: StoredSetting;
  levels: Revision;
  runs: Result;
  payments: Payment;
  blocks: Block;
  saves: SavedGame;
}

export type TableName = keyof RecordTypes;

export type RowsOf<Name extends TableName> = readonly RecordTypes[Name][];

/** All that a player has stored, or any part of it. */
export type Archive = { [Name in TableName]: RowsOf<Name> };

interface TableSpec<Row> {
  /** The newest format that this version reads. */
  format: number;
  /** The fields that identify a record. They are strings, and the same in every format. */
  key: readonly (keyof Row & string)[];
  /** Checks the fields that this version reads. */
  schema: Schema<unknown>;
  /** The run that a record belongs to. It follows from the key alone. */
  run?: (row: Row) => string;
  /** Whether a record's log fits its checksum. */
  isIntact?: (row: Row) => boolean;
  /** Picks between two records with one key: the first value that differs decides, and the higher wins. */
  priority?: (row: Row) => (number | boolean)[];
  /** Merges two records with one key, where picking one would lose something. */
  combine?: (a: Row, b: Row) => Row;
}

const format = RECORD_FORMAT;
const erasable = { format: v.literal(format), generation: v.optional(wholeNumber()) };
const flag = v.optional(v.literal(true));
const missionStep = v.object({
  track: name,
  round: wholeNumber(),
  task: name,
  goal: wholeNumber(1),
  attempt: v.string(),
  amount: wholeNumber(),
});

/** In the order of sending: what was earned goes before what was spent, and a log before its saved game. */
export const TABLES: { [Name in TableName]: TableSpec<RecordTypes[Name]> } = {
  deletions: {
    format,
    key: ['run'],
    schema: v.object({
      ...erasable,
      generation: wholeNumber(),
      account: name,
      names: v.array(name),
      moves: wholeNumber(),
      score: finiteNumber,
    }),
    run: ({ run }) => run,
    combine: (a, b) => ({
      format,
      run: a.run,
      account: a.account > b.account ? a.account : b.account,
      generation: Math.max(a.generation, b.generation),
      names: unique([...a.names, ...b.names]).toSorted(),
      moves: Math.max(a.moves, b.moves),
      score: Math.max(a.score, b.score),
    }),
  },
  settings: {
    format: 1,
    key: ['scope', 'key'],
    schema: v.object({ value: v.union([v.string(), finiteNumber, v.boolean()]), counter: wholeNumber() }),
    priority: ({ counter }) => [counter],
  },
  levels: { format: REVISION_FORMAT, key: ['id'], schema: revisionSchema },
  runs: {
    format: PACK_LEVEL_FORMAT,
    key: ['id'],
    schema: v.object({
      ...erasable,
      format: v.picklist([format, PACK_LEVEL_FORMAT]),
      id: name,
      game: name,
      setup,
      rules: wholeNumber(1),
      ranked: v.boolean(),
      report,
      date,
      day: v.optional(v.pipe(v.string(), v.check(isDay, 'Not a date'))),
      streakRule: v.optional(wholeNumber(1)),
      pack: v.optional(name),
      coins: v.optional(wholeNumber()),
      milestone: v.optional(v.object({ value: finiteNumber, coins: wholeNumber() })),
      interim: flag,
      blank: flag,
      replaces: v.optional(v.array(name)),
      replay: v.optional(v.string()),
    }),
    run: runOf,
    isIntact: (result) => result.replay === undefined || hasIntactReplay(result),
    priority: (result) => {
      const { report, ranked, coins = -1, milestone, blank, replaces = [] } = result;
      const { outcome, stars, score } = report;
      const worth = [!blank, ranked, !!outcome, stars, score, coins, milestone?.coins ?? 0];
      return [generationOf(result), ...worth, report.time, hasIntactReplay(result), replaces.length];
    },
  },
  payments: {
    format: MISSION_FORMAT,
    key: ['id'],
    schema: v.object({
      ...erasable,
      format: v.picklist([format, MISSION_FORMAT]),
      id: name,
      kind: v.picklist(['purchase', 'achievement', 'write-off', 'mission']),
      coins: wholeNumber(),
      date,
      game: v.optional(name),
      item: v.optional(name),
      board: v.optional(v.string()),
      step: v.optional(missionStep),
    }),
    run: runOf,
    priority: (payment) => [generationOf(payment), payment.coins, -payment.date],
  },
  blocks: {
    format,
    key: ['run', 'digest'],
    schema: v.object({ ...erasable, parent: name, data: v.string() }),
    run: ({ run }) => run,
    isIntact: ({ digest, parent, data }) => digest === digestAfter(parent, data),
    priority: (block) => [TABLES.blocks.isIntact!(block), generationOf(block)],
  },
  saves: {
    format,
    key: ['id', 'digest'],
    // The rest is checked when the run resumes.
    schema: v.object({
      ...erasable,
      base: name,
      tail: v.string(),
      game: name,
      origin: v.object({ setup }),
      tick: wholeNumber(),
      report,
      ranked: v.boolean(),
      order: wholeNumber(),
      slot: v.string(),
    }),
    run: ({ id }) => id,
    isIntact: ({ digest, base, tail }) => digest === digestAfter(base, tail),
    // Time passes between inputs, so two copies with one log may have reached different ticks.
    priority: (save) => [TABLES.saves.isIntact!(save), generationOf(save), save.tick, save.order],
  },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

const byTable = <Value>(valueOf: (table: TableName) => Value): Record<TableName, Value> =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, valueOf(table)])) as Record<TableName, Value>;

export const archiveOf = (rowsOf: <Name extends TableName>(table: Name) => RowsOf<Name>): Archive =>
  byTable<unknown>(rowsOf) as Archive;

export const rowsIn = <Name extends TableName>(part: Partial<Archive>, table: Name): RowsOf<Name> =>
  part[table] ?? [];

export const fullArchive = (part: Partial<Archive>): Archive => archiveOf((table) => rowsIn(part, table));

/** Does not merge: a record that is in two parts is there twice. */
export const concatArchives = (parts: readonly Partial<Archive>[]): Archive =>
  archiveOf((table) => parts.flatMap((part) => rowsIn(part, table)));

export const countRecords = (part: Partial<Archive>): number =>
  sum(TABLE_NAMES.map((table) => rowsIn(part, table).length));

/** Unique within its table. */
export const keyOf = <Name extends TableName>(table: Name, row: RecordTypes[Name]): string =>
  JSON.stringify(TABLES[table].key.map((field) => row[field]));

export const runOfRecord = <Name extends TableName>(
  table: Name,
  row: RecordTypes[Name],
): string | undefined => TABLES[table].run?.(row);

/** Every run that has a record here. */
export const runsIn = (part: Partial<Archive>): string[] =>
  unique(TABLE_NAMES.flatMap((table) => rowsIn(part, table).flatMap((row) => runOfRecord(table, row) ?? [])));

/** Settings have no `format` field, and are at their first. */
export const formatOf = (row: unknown): number => (row as { format?: number } | null)?.format ?? 1;

export const isNewer = (table: TableName, row: unknown): boolean => formatOf(row) > TABLES[table].format;

/** False for a record that is damaged or from a newer version. */
export const canRead = (table: TableName, row: unknown): boolean =>
  !isNewer(table, row) && v.is(TABLES[table].schema, row);

export const isIntact = <Name extends TableName>(table: Name, row: RecordTypes[Name]): boolean =>
  isNewer(table, row) || (TABLES[table].isIntact?.(row) ?? true);

function incomingSchema(table: TableName): Schema<unknown> {
  const { key, schema } = TABLES[table];
  const keyFields = Object.fromEntries(key.map((field) => [field, name]));
  const keyOnly = v.object({ format: v.optional(wholeNumber(1)), ...keyFields });
  return depthLimited(v.lazy((row) => (v.is(keyOnly, row) && !isNewer(table, row) ? schema : keyOnly)));
}

/**
 * For a record from a backup or another device. One from a newer version needs only its key. A schema's output
 * drops fields that it does not know, so keep the record that was checked.
 */
export const INCOMING_SCHEMAS = byTable(incomingSchema);
