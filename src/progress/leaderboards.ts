// Which of the server's leaderboards a run belongs on. The app asks before it sends a run, and the server again.
import { isOrdinary } from '../core/setup.ts';
import { addDays, type Day, utcDay, weekdayOf } from './days.ts';
import type { GameManifest } from './game-manifest.ts';
import type { Result } from './records.ts';

export const PERIODS = ['daily', 'week', 'all'] as const;
const LASTING_PERIODS = ['week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** One of a game's boards. `day` is the daily's date or the week's Monday, and all time has none. */
export interface Leaderboard {
  period: Period;
  day?: Day;
  /** An expansion, which has boards of its own for a week and for all time. */
  mode?: string;
}

/** How long a board for a day or a week takes runs that were made offline. */
const DAYS_OPEN = 366;

export const earliestDay = (now: number): Day => addDays(utcDay(now), -DAYS_OPEN);

/** The board of that period which takes in `day`. */
export const leaderboardOn = (period: Period, day: Day, mode?: string): Leaderboard => ({
  period,
  ...(period !== 'all' && { day: period === 'week' ? addDays(day, -weekdayOf(day)) : day }),
  ...(mode && { mode }),
});

/** Names a board among those of every game and rules version. The server and each device store rows under it. */
export const boardKeyOf = (tag: string, rules: number, { period, day = '', mode }: Leaderboard): string =>
  [tag, rules, period, day, ...(mode ? [mode] : [])].join('/');

/** The modes that have boards of their own. */
export const modesWithBoards = ({ boards }: GameManifest): string[] => Object.keys(boards.expansions ?? {});

/** Whether a row adds up the best tries at levels and dailies, and is not a single run. */
export const addsUp = (manifest: GameManifest, { period, mode }: Leaderboard): boolean =>
  mode !== undefined || (period !== 'daily' && manifest.boards.mode === undefined);

/** What orders a board: `stars`, or keys of `measuresOf`. Each breaks ties in the one before. */
export function rankingOf(manifest: GameManifest, board: Leaderboard): string[] {
  if (board.mode) return manifest.boards.expansions![board.mode];
  if (board.period === 'daily') return manifest.boards.daily;
  return addsUp(manifest, board) ? ['stars'] : manifest.ranking;
}

/** Higher is better, and each figure breaks ties in the one before. */
export const beats = (figures: number[], held: number[] | undefined): boolean =>
  !held || (figures.map((figure, index) => figure - held[index]).find(Boolean) ?? 0) > 0;

/** A daily counts for its own date and week, whenever it was played. Any other run counts for the week of `played`. */
export function leaderboardsOf(
  manifest: GameManifest,
  { setup, day: daily }: Pick<Result, 'setup' | 'day'>,
  played: Day,
): Leaderboard[] {
  if (!daily && !isOrdinary(setup)) return [];
  if (manifest.expansionOf?.(setup)) {
    const periods = modesWithBoards(manifest).includes(setup.mode) ? LASTING_PERIODS : [];
    return periods.map((period) => leaderboardOn(period, played, setup.mode));
  }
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
    (board) => report.stars > 0 || !addsUp(manifest, board),
  );
}
