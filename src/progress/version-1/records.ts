// The records of runs as version 1 stored them: a row for each input, and nothing about what a result paid.
import * as v from 'valibot';
import type { Origin, Setup } from '../../core/game.ts';
import type { LogEntry, Report } from '../../core/run.ts';
import { type Schema, wholeNumber } from '../../core/schemas.ts';
import { digestOf } from '../records.ts';
import { date, depthLimited, finiteNumber, name, report, setup } from '../schemas.ts';

/** One entry of a log, or without one, the end of the run. */
export interface OldLink {
  run: string;
  digest: string;
  parent: string;
  entry?: LogEntry;
}

/** Where one copy of a run stood, open or closed. */
export interface OldHead {
  id: string;
  /** Of its last link. */
  digest: string;
  game: string;
  origin: Origin;
  rules: number;
  tick: number;
  stateVersion: number;
  state?: unknown;
  report: Report;
  ranked: boolean;
  open: boolean;
  order: number;
}

/** A closed run, or a milestone in one that went on. */
export interface OldResult {
  id: string;
  game: string;
  run: string;
  setup: Setup;
  rules: number;
  ranked: boolean;
  report: Report;
  milestone?: { value: number };
  date: number;
}

export interface OldPurchase {
  id: string;
  game: string;
  item: string;
  board?: string;
  price: number;
  date: number;
}

export interface OldRows {
  heads: OldHead;
  links: OldLink;
  purchases: OldPurchase;
  results: OldResult;
}

export type OldTable = keyof OldRows;

const format = v.literal(1);
const ofRun = { format, id: name, game: name, run: name, date };

const SCHEMAS: Record<OldTable, Schema<unknown>> = {
  heads: v.object({
    format,
    id: name,
    digest: name,
    game: name,
    origin: v.object({ setup }),
    rules: wholeNumber(1),
    tick: wholeNumber(),
    report,
    ranked: v.boolean(),
    open: v.boolean(),
    order: wholeNumber(),
  }),
  links: v.object({
    run: name,
    digest: name,
    parent: name,
    entry: v.optional(v.looseTuple([wholeNumber(), name])),
  }),
  purchases: v.object({ ...ofRun, item: name, price: wholeNumber(), board: v.optional(v.string()) }),
  results: v.object({
    ...ofRun,
    setup,
    rules: wholeNumber(1),
    ranked: v.boolean(),
    report,
    milestone: v.optional(v.object({ value: finiteNumber })),
  }),
};

export const oldSchemaOf = (table: OldTable): Schema<unknown> => depthLimited(SCHEMAS[table]);

export const validOldRows = <Row>(table: OldTable, rows: Row[]): Row[] =>
  rows.filter((row) => v.is(oldSchemaOf(table), row));

export const isOldTable = (table: string): table is OldTable => Object.hasOwn(SCHEMAS, table);

export const linkDigest = (parent: string, entry?: LogEntry): string =>
  digestOf(JSON.stringify([parent, entry]));
