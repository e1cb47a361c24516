// A daily belongs to a date, and each player reads the date from their own calendar.
import { type Day, latestDay, utcDay } from '../../progress/days.ts';
import { earliestDay } from '../../progress/leaderboards.ts';
import { ApiError, unranked } from '../errors.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';

/** The dailies that can rank. */
export interface OpenDailies {
  first: Day;
  last: Day;
}

export const openDailies = (now: number): OpenDailies => ({ first: earliestDay(now), last: latestDay(now) });

export function requireOpen(daily: Day, { first, last }: OpenDailies): void {
  if (daily > last) throw new ApiError(425, 'too-early', leaderboardErrors.tooEarly({ day: daily }));
  if (daily < first) throw unranked(leaderboardErrors.tooOld({ day: daily }));
}

/** The day that a run is filed under. A wrong clock is no reason to lose the run. */
export function dayPlayed(claimed: Day | undefined, now: number): Day {
  if (claimed === undefined || claimed > latestDay(now)) return utcDay(now);
  return claimed < earliestDay(now) ? earliestDay(now) : claimed;
}
