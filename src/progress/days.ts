import type { Rewards, Setup } from '../core/game.ts';
import { DAILY_PREFIX } from '../core/setup.ts';

/** A calendar date, as `2027-01-31`. It belongs to no time zone. */
export type Day = string;

const MS_A_DAY = 86_400_000;
/** Kiribati is 14 hours ahead of UTC. One more allows for a clock that runs fast. */
const MOST_AHEAD = 15 * 3_600_000;

/** Days are counted in UTC, where every one has 24 hours. */
const numberOf = (day: Day): number => Date.parse(day) / MS_A_DAY;
export const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(numberOf(text)) && addDays(text, 0) === text;

/** The date on the player's own calendar. */
export const localDay = (now: Date): Day =>
  utcDay(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** The date in an IANA time zone, or else the player's own. Throws a `RangeError` for an unknown zone. */
export function dayIn(timeZone: string | undefined, now: Date): Day {
  if (!timeZone) return localDay(now);
  const parts = new Intl.DateTimeFormat('en', { timeZone }).formatToParts(now);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)!.value);
  return utcDay(Date.UTC(part('year'), part('month') - 1, part('day')));
}

/** The last date that has begun anywhere on Earth. A later daily does not count yet. */
export const latestDay = (now: number): Day => utcDay(now + MOST_AHEAD);

export const addDays = (day: Day, count: number): Day => utcDay((numberOf(day) + count) * MS_A_DAY);

export const daysBetween = (first: Day, last: Day): number => numberOf(last) - numberOf(first);

/** 0 is Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

type Scheduled = { daily: Pick<Rewards['daily'], 'setup'> };

export const dailySetup = (game: Scheduled, day: Day): Setup => ({
  ...game.daily.setup(weekdayOf(day)),
  seed: DAILY_PREFIX + day,
});

/** The day that a daily's seed names, whatever else the setup holds. */
export function dayOfSeed({ seed }: Partial<Setup>): Day | undefined {
  const day = seed?.startsWith(DAILY_PREFIX) ? seed.slice(DAILY_PREFIX.length) : '';
  return isDay(day) ? day : undefined;
}

/** The day whose daily this is. Undefined for a daily's seed with any other mode, level or size. */
export function dayOfSetup(game: Scheduled, setup: Partial<Setup>): Day | undefined {
  const day = dayOfSeed(setup);
  if (!day) return undefined;
  const { mode, level, size } = dailySetup(game, day);
  const same = setup.mode === mode && setup.level === level && setup.size === size;
  return same && setup.puzzle === undefined ? day : undefined;
}
