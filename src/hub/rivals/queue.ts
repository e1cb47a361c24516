// The queue is not stored. It follows from the results and the server's answers, so no crash or merge can lose a run from it.
import { clamp } from '../../core/maths.ts';
import { boardsEarned, rankingOf, sumsStars } from '../../progress/boards.ts';
import { localDay } from '../../progress/career/days.ts';
import { contestOf, entriesOf } from '../../progress/career/entries.ts';
import { orderBy } from '../../progress/career/ranking.ts';
import type { Career, Day } from '../../progress/career/types.ts';
import type { Result } from '../../progress/records.ts';

const LAST_DATE = Date.UTC(9999, 0);

export const dayPlayed = ({ date }: Result): Day => localDay(new Date(clamp(date, 0, LAST_DATE)));

/**
 * The runs of one game that are worth sending: the best for each board, or for each level where a board sums stars.
 * The oldest wins a tie, so that a run which only equals one that was sent stays at home.
 */
function contenders(career: Career, results: readonly Result[]): Result[] {
  const holders = new Map<string, Result>();
  const oldestFirst = entriesOf(career, results).toSorted((a, b) => a.result.date - b.result.date);
  for (const { result } of oldestFirst) {
    for (const { period, day } of boardsEarned(career, result, dayPlayed(result))) {
      const place = [result.rules, period, day, sumsStars(career, period) && contestOf(result)].join();
      const holder = holders.get(place);
      const order = orderBy(career, rankingOf(career, period));
      // An order settles a tie by the id, and against the first of two equal ones.
      if (!holder || order({ ...result, id: holder.id }, holder) < 0) holders.set(place, result);
    }
  }
  return [...new Set(holders.values())];
}

export interface Outcomes {
  /** A run that was refused, or cannot be sent, gives way to the next best. */
  isOut(id: string): boolean;
  isAnswered(id: string): boolean;
}

/** What is still to be sent, newest first. */
export function queueOf(careers: Career[], results: readonly Result[], outcomes: Outcomes): Result[] {
  const standing = results.filter((result) => !outcomes.isOut(result?.id));
  return careers
    .flatMap((career) => contenders(career, standing))
    .filter(({ id }) => !outcomes.isAnswered(id))
    .toSorted((a, b) => b.date - a.date);
}
