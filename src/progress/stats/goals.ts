// The kinds of measure that a game's achievements are made of.
import type { Achievement, Measure } from '../game-manifest.ts';
import type { Result } from '../records.ts';
import { type AttemptKey, attemptKeyOf, raiseBest, starsOf } from './scoring.ts';

type Read = Measure['read'];

/** The highest reading in any one run. */
export const most = (read: Read): Measure => ({ read, sums: false });

/** The sum of readings, with only the best try at each level or daily, so replays add nothing. */
export const total = (read: Read): Measure => ({ read, sums: true });

export const bestMetric = (key: string): Measure => most(({ report }) => report.metrics[key]);

export const totalMetric = (key: string): Measure => total(({ report }) => report.metrics[key]);

/** Different levels won with that many stars. With `last`, only the game's own levels up to that one, and no pack's. */
export const levelsWon = (stars = 1, last?: number): Measure =>
  total((run) => {
    const { seed, level = 0 } = run.setup;
    const counts = level > 0 && (last === undefined || (level <= last && !run.pack));
    return counts && seed === undefined && starsOf(run) >= stars;
  });

export const starsIn = (mode: string): Measure =>
  most((result) => result.setup.mode === mode && starsOf(result));

/** How far one achievement has come. It stops growing once the goal is reached. */
export interface GoalProgress {
  value: number;
  highs: Map<AttemptKey, number>;
}

export function advance(progress: GoalProgress, { goal, measure }: Achievement, result: Result): void {
  if (progress.value >= goal) return;
  const key = measure.sums ? attemptKeyOf(result) : '';
  progress.value += raiseBest(progress.highs, key, Number(measure.read(result) ?? 0) || 0);
  if (progress.value >= goal) progress.highs.clear();
}
