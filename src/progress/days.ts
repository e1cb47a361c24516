import type { Rewards, Setup } from '../core/game.ts';
import { DAILY_PREFIX } from '../core/setup.ts';

/** A calendar date, as `2027-01-31`. It belongs to no time zone. */
export type Day = string;

const MS_A_DAY = 86_400_000;
/** Kiribati is 14 hours ahead of UTC. One more allows for a clock that runs fast. */
const MOST_AHEAD = 15 * 3_600_000;
/** A flight east over the date line, or a clock put forward, can skip a date. So a streak forgives one. */
const WIDEST_STEP = 2;

/** Days are counted in UTC, where every one has 24 hours. */
const numberOf = (day: Day): number => Date.parse(day) / MS_A_DAY;
export const utcDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(numberOf(text)) && addDays(text, 0) === text;

/** The date on the player's own calendar. */
export const localDay = (now: Date): Day =>
  utcDay(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** The last date that has begun anywhere on Earth. A later daily does not count yet. */
export const latestDay = (now: number): Day => utcDay(now + MOST_AHEAD);

export const addDays = (day: Day, count: number): Day => utcDay((numberOf(day) + count) * MS_A_DAY);

/** 0 is Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

type Scheduled = { daily: Pick<Rewards['daily'], 'setup'> };

export const dailySetup = (game: Scheduled, day: Day): Setup => ({
  ...game.daily.setup(weekdayOf(day)),
  seed: DAILY_PREFIX + day,
});

/** The day whose daily this is. Undefined for a daily's seed with any other mode, level or size. */
export function dayOfSetup(game: Scheduled, setup: Partial<Setup>): Day | undefined {
  const day = setup.seed?.startsWith(DAILY_PREFIX) ? setup.seed.slice(DAILY_PREFIX.length) : '';
  if (!isDay(day)) return undefined;
  const { mode, level, size } = dailySetup(game, day);
  const same = setup.mode === mode && setup.level === level && setup.size === size;
  return same && setup.puzzle === undefined ? day : undefined;
}

/** Splits ascending days into streaks. */
function streaksOf(days: readonly Day[]): number[][] {
  const streaks: number[][] = [];
  let previous = -Infinity;
  for (const number of days.map(numberOf)) {
    if (number - previous > WIDEST_STEP) streaks.push([]);
    streaks.at(-1)!.push(number);
    previous = number;
  }
  return streaks;
}

export const longestStreak = (days: readonly Day[]): number =>
  streaksOf(days).reduce((longest, streak) => Math.max(longest, streak.length), 0);

/**
 * How many days are in the streak that today's daily would extend. Only the dailies' own dates count, and
 * never when they were played, so a past day mends a gap, and a clock put back hides nothing.
 */
export const streakOn = (days: readonly Day[], today: Day): number =>
  streaksOf(days).find((streak) => streak.at(-1)! + WIDEST_STEP >= numberOf(today))?.length ?? 0;
