// A daily belongs to a date, and each player reads the date from their own calendar.
import { addDays } from '../../progress/career/days.ts';
import type { Day } from '../../progress/career/types.ts';
import { Refused } from '../refusal.ts';

/** Kiribati is 14 hours ahead of UTC. One more allows for a clock that runs fast. */
const MOST_AHEAD = 15 * 3_600_000;
/** How long a board for a day or a week takes runs that were made offline. */
const DAYS_OPEN = 366;

export const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

const latestDay = (now: number): Day => utcDay(now + MOST_AHEAD);
const earliestDay = (now: number): Day => addDays(utcDay(now), -DAYS_OPEN);

export function requireOpen(daily: Day, now: number): void {
  if (daily > latestDay(now))
    throw new Refused(425, 'too-early', `It is not yet ${daily} anywhere, so that daily is not open.`);
  if (daily < earliestDay(now))
    throw new Refused(422, 'unranked', `The daily of ${daily} is over a year old, and its board has closed.`);
}

/** The day that a run is filed under. A wrong clock is no reason to lose the run. */
export function dayPlayed(claimed: Day | undefined, now: number): Day {
  if (claimed === undefined || claimed > latestDay(now)) return utcDay(now);
  return claimed < earliestDay(now) ? earliestDay(now) : claimed;
}
