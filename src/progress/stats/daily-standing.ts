import type { GameInfo } from '../../core/game.ts';
import type { Report } from '../../core/run.ts';
import { groupBy, sum } from '../collections.ts';
import type { Result } from '../records.ts';

/** One run of a daily beside the player's earlier dailies. Each figure is a time in seconds, or else a score. */
export interface Comparison {
  /** One for each day, oldest first. */
  earlier: number[];
  figure: number;
  /** Of `earlier`, if there are any. */
  average?: number;
  /** It beats all of them. */
  isBest: boolean;
}

/** A solved board is quickly solved again, so a day's time is that of its first solve. A day's score is its highest. */
function figureOfDay(timed: boolean, tries: Result[]): number {
  if (timed) return tries.toSorted((a, b) => a.date - b.date)[0].report.time;
  return Math.max(...tries.map(({ report }) => report.score));
}

/** `finished` are the tries that finished earlier dailies, oldest day first. */
export function compareWithEarlier(game: GameInfo, report: Report, finished: readonly Result[]): Comparison {
  const { timed = false } = game.daily;
  const days = groupBy(finished, ({ setup }) => setup.seed!);
  const earlier = [...days.values()].map((tries) => figureOfDay(timed, tries));
  const figure = timed ? report.time : report.score;
  if (earlier.length === 0) return { earlier, figure, isBest: false };
  const isBest = timed ? figure < Math.min(...earlier) && !report.assists : figure > Math.max(...earlier);
  return { earlier, figure, average: Math.round(sum(earlier) / earlier.length), isBest };
}
