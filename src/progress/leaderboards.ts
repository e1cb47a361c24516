// Which of the server's leaderboards a run belongs on. The app asks before it sends a run, and the server again.
import { isOrdinary } from '../core/setup.ts';
import { addDays, type Day, utcDay, weekdayOf } from './days.ts';
import type { GameManifest } from './game-manifest.ts';
import type { Result } from './records.ts';

export const PERIODS = ['daily', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** One of a game's boards. `day` is the daily's date or the week's Monday, and all time has none. */
export interface Leaderboard {
  period: Period;
  day?: Day;
}

/** How long a board for a day or a week takes runs that were made offline. */
const DAYS_OPEN = 366;

export const earliestDay = (now: number): Day => addDays(utcDay(now), -DAYS_OPEN);

/** The board of that period which takes in `day`. */
export const leaderboardOn = (period: Period, day: Day): Leaderboard =>
  period === 'all' ? { period } : { period, day: period === 'week' ? addDays(day, -weekdayOf(day)) : day };

/** Whether a row is a sum of stars, over levels and dailies, and not a single run. */
export const sumsStars = (manifest: GameManifest, period: Period): boolean =>
  period !== 'daily' && manifest.boards.mode === undefined;

/** What orders a board: `stars`, or keys of `measuresOf`. Each breaks ties in the one before. */
export const rankingOf = (manifest: GameManifest, period: Period): string[] =>
  sumsStars(manifest, period) ? ['stars'] : period === 'daily' ? manifest.boards.daily : manifest.ranking;

/** A daily counts for its own date and week, whenever it was played. Any other run counts for the week of `played`. */
export function leaderboardsOf(
  manifest: GameManifest,
  { setup, day: daily }: Pick<Result, 'setup' | 'day'>,
  played: Day,
): Leaderboard[] {
  if (!daily && !isOrdinary(setup)) return [];
  const { mode } = manifest.boards;
  const lasting = mode === undefined ? !!(daily ?? setup.level) : setup.mode === mode;
  return PERIODS.filter((period) => (period === 'daily' ? daily : lasting)).map((period) =>
    leaderboardOn(period, daily ?? played),
  );
}

/** The boards that a closed run earns a place on. With none, there is no point in sending it. */
export function leaderboardsEarned(
  manifest: GameManifest,
  result: Pick<Result, 'setup' | 'day' | 'ranked' | 'report' | 'interim'>,
  played: Day,
): Leaderboard[] {
  const { ranked, report, interim } = result;
  if (!ranked || interim || !report.outcome || report.score === 0) return [];
  return leaderboardsOf(manifest, result, played).filter(
    ({ period }) => report.stars > 0 || !sumsStars(manifest, period),
  );
}
