import * as v from 'valibot';
import { FORMAT } from '../core/writers.ts';
import { isPlain, TOO_DEEP } from '../core/nesting.ts';
import { type Schema, text, whole } from '../core/schemas.ts';
import {
  headSummarySchema,
  type Link,
  linkAfter,
  type Purchase,
  type Result,
  type Erasure,
  type RunHead,
  type StoredSetting,
} from './records.ts';
import { type Revision, revisionSchema } from './revisions.ts';

export interface Rows {
  erasures: Erasure;
  heads: RunHead;
  levels: Revision;
  links: Link;
  purchases: Purchase;
  results: Result;
  settings: StoredSetting;
}

export type TableName = keyof Rows;

/** All that a player has stored, or any part of it. */
export type Archive = { [Name in TableName]: readonly Rows[Name][] };

interface Table<Row> {
  /** The fields that identify a record. Every version keeps these, as text. */
  key: readonly (keyof Row & string)[];
  /** What this version reads of a record. */
  schema: Schema<unknown>;
  /** Of two records with one key, the first figure that differs picks the one to keep. */
  merit?: (row: Row) => (number | boolean)[];
}

const name = text(200);
const figure = v.pipe(v.number(), v.finite());
const format = whole(1, FORMAT);
const date = whole(0, 8.64e15);
const setup = v.object({
  mode: name,
  level: v.optional(whole(1)),
  size: v.optional(whole(1)),
  seed: v.optional(v.string()),
  puzzle: v.optional(v.string()),
});
const report = v.object({
  score: figure,
  stars: whole(0, 3),
  moves: whole(),
  assists: whole(),
  time: whole(),
  metrics: v.record(v.string(), figure),
  outcome: v.optional(v.picklist(['won', 'lost'])),
});
const ofRun = { format, id: name, game: name, run: name, date };

export const TABLES: { [Name in TableName]: Table<Rows[Name]> } = {
  erasures: { key: ['run'], schema: v.object({}) },
  heads: {
    key: ['id', 'digest'],
    schema: v.intersect([
      headSummarySchema,
      v.object({ format, game: name, slot: v.string(), tick: whole(), report }),
    ]),
    // Time passes between inputs, so two copies with one log may have come different ways.
    merit: (head) => [head.tick, head.order],
  },
  levels: { key: ['id'], schema: revisionSchema },
  links: {
    key: ['run', 'digest'],
    schema: v.object({ parent: name, entry: v.optional(v.looseTuple([whole(), name])) }),
    merit: ({ run, digest, parent, entry }) => [digest === linkAfter(run, parent, entry).digest],
  },
  purchases: {
    key: ['id'],
    schema: v.object({ ...ofRun, item: name, price: whole(), board: v.optional(v.string()) }),
  },
  results: {
    key: ['id'],
    schema: v.object({
      ...ofRun,
      digest: name,
      setup,
      rules: whole(1),
      ranked: v.boolean(),
      report,
      milestone: v.optional(v.object({ name, value: figure })),
    }),
    merit: ({ report: { outcome, stars, score, time }, ranked }) => [ranked, !!outcome, stars, score, time],
  },
  settings: {
    key: ['scope', 'key'],
    schema: v.object({ value: v.union([v.string(), figure, v.boolean()]), counter: whole(1) }),
    merit: ({ counter }) => [counter],
  },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export const archiveOf = (rowsOf: <Name extends TableName>(table: Name) => readonly Rows[Name][]): Archive =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf(table)])) as unknown as Archive;

/** Unique within its table. */
export const keyOf = <Name extends TableName>(table: Name, row: Rows[Name]): string =>
  JSON.stringify(TABLES[table].key.map((field) => row[field]));

/** Links, settings and erasures name no format until theirs changes. */
export const formatOf = (row: unknown): number => (row as { format?: number } | null)?.format ?? 1;

export const isNewer = (row: unknown): boolean => formatOf(row) > FORMAT;

/** False for a record that is damaged or from a newer version. */
export const canRead = (table: TableName, row: unknown): boolean =>
  !isNewer(row) && v.is(TABLES[table].schema, row);

/**
 * The door for a record from outside. One from a newer version needs only its key. The schema's output
 * drops fields that it does not know, so keep the record that was checked.
 */
export function envelopeOf(table: TableName): Schema<unknown> {
  const { key, schema } = TABLES[table];
  const label = v.object({
    format: v.optional(whole(1)),
    ...Object.fromEntries(key.map((field) => [field, name])),
  });
  const tooDeep = v.never(TOO_DEEP);
  return v.lazy((row) => {
    if (!isPlain(row)) return tooDeep;
    return v.is(label, row) && !isNewer(row) ? schema : label;
  });
}
