// The kinds of measure that achievements are made of.
import type { Result } from '../records.ts';
import { contestOf, raise, starsOf, sum } from './entries.ts';
import type { Achievement } from './types.ts';

export type Measure = Achievement['measure'];
type Reading = (result: Result) => number | boolean | undefined;

/** An id is the name's own, so a name must stay once it is out. */
export const achievement = <Evidence = readonly Result[]>(
  name: string,
  text: string,
  goal: number,
  measure: (evidence: Evidence) => number,
): Achievement<Evidence> => ({ id: name.toLowerCase().replace(/\W+/g, '-'), name, text, goal, measure });

/** The highest reading in any one run. */
export const most =
  (read: Reading): Measure =>
  (results) =>
    results.reduce((highest, result) => Math.max(highest, Number(read(result) ?? 0)), 0);

/** The sum of readings, with only the best try at each level or daily, so replays add nothing. */
export const total =
  (read: Reading): Measure =>
  (results) => {
    const highs = new Map<string | number, number>();
    for (const result of results) raise(highs, contestOf(result), Number(read(result) ?? 0));
    return sum(highs.values());
  };

export const bestMetric = (key: string): Measure => most(({ report }) => report.metrics[key]);

/** Different levels won with that many stars, up to the level `last`. */
export const levelsWon = (stars = 1, last = Infinity): Measure =>
  total(
    (result) => result.setup.seed === undefined && result.setup.level! <= last && starsOf(result) >= stars,
  );

export const starsIn = (mode: string): Measure =>
  most((result) => result.setup.mode === mode && starsOf(result));
