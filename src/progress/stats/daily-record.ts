import type { Result } from '../records.ts';
import { earnsRewards, starsOf } from './scoring.ts';
import type { DailyRecord } from './types.ts';

/** A run that counts as a try at its daily. */
export const countsAsDaily = (result: Result): boolean => Boolean(result.day) && earnsRewards(result);

/** A run that was played to its end, or given up after a move. */
export const isTry = ({ interim, blank }: Result): boolean => !interim && !blank;

/** The id settles a tie, so that every device picks the same. */
const bestFirst = (a: Result, b: Result): number =>
  starsOf(b) - starsOf(a) ||
  b.report.score - a.report.score ||
  a.report.assists - b.report.assists ||
  a.report.time - b.report.time ||
  (a.id < b.id ? -1 : 1);

/** `results` are one game's on one day, and count. Undefined if none is a try. */
export function dailyRecordOf(results: readonly Result[]): DailyRecord | undefined {
  const tries = results.filter(isTry);
  const [best] = tries.toSorted(bestFirst);
  return best && { best, tries: tries.length, done: starsOf(best) > 0 };
}
