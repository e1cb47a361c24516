// The parts that records of every version share.
import * as v from 'valibot';
import type { Setup } from '../core/game.ts';
import { isPlain, TOO_DEEP } from '../core/json-limits.ts';
import type { Report } from '../core/run.ts';
import { type Schema, text, wholeNumber } from '../core/schemas.ts';

/** Refuses a record that nests too deep before `schema` walks it. */
export const depthLimited = (schema: Schema<unknown>): Schema<unknown> =>
  v.lazy((row) => (isPlain(row) ? schema : v.never(TOO_DEEP)));

export const name: Schema<string> = text(200);
export const finiteNumber: Schema<number> = v.pipe(v.number(), v.finite());
export const date: Schema<number> = wholeNumber(0, 8.64e15);

export const setup: Schema<Setup> = v.object({
  mode: name,
  level: v.optional(wholeNumber(1)),
  size: v.optional(wholeNumber(1)),
  seed: v.optional(v.string()),
  puzzle: v.optional(v.string()),
});

export const report: Schema<Report> = v.object({
  score: finiteNumber,
  stars: wholeNumber(0, 3),
  moves: wholeNumber(),
  assists: wholeNumber(),
  time: wholeNumber(),
  metrics: v.record(v.string(), finiteNumber),
  outcome: v.optional(v.picklist(['won', 'lost'])),
});
