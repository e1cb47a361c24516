// Only the dailies' own dates count, and never when they were played. So a past day mends a gap.
import { addDays, type Day, daysBetween } from './days.ts';

/** A streak forgives one missed day in this many. */
export const FORGIVES_ONE_IN = 7;
/** The number of the rule above, which results record. Rule 1 forgave every single missed day. */
export const STREAK_RULE = 2;

export interface Streak {
  /** How many days are done in it. */
  length: number;
  /** The missed days that it has outlasted, ascending. */
  forgiven: Day[];
}

/** For each of some ascending days, the index at which the streak that ends on it begins. */
function startsOf(days: readonly Day[], oneIn = FORGIVES_ONE_IN): number[] {
  let start = 0;
  let afterLastMiss: number | undefined;
  return days.map((day, index) => {
    const step = index > 0 ? daysBetween(days[index - 1], day) : 1;
    if (step > 2) start = index;
    if (step !== 2) return start;
    if (afterLastMiss && daysBetween(days[afterLastMiss], day) < oneIn)
      start = Math.max(start, afterLastMiss);
    afterLastMiss = index;
    return start;
  });
}

const longestOf = (starts: number[]): number =>
  starts.reduce((longest, start, index) => Math.max(longest, index - start + 1), 0);

/** `lenientDays` are those of `days` that were done under rule 1, and a streak of them stands as it was counted then. */
export const longestStreak = (days: readonly Day[], lenientDays: readonly Day[] = []): number =>
  Math.max(longestOf(startsOf(days)), longestOf(startsOf(lenientDays, 1)));

/** The streak that today's daily has extended, or would. It takes in the days that follow, so a clock put back hides nothing. */
export function streakOn(days: readonly Day[], today: Day): Streak {
  let end = days.findIndex((day) => day >= addDays(today, -2));
  if (end < 0) return { length: 0, forgiven: [] };
  while (end + 1 < days.length && daysBetween(days[end], days[end + 1]) <= 2) end++;
  const pending = days[end] < today ? [today] : [];
  const chain = [...days.slice(0, end + 1), ...pending];
  const streak = chain.slice(startsOf(chain).at(-1));
  const afterMisses = streak.filter((day, index) => index > 0 && daysBetween(streak[index - 1], day) > 1);
  return { length: streak.length - pending.length, forgiven: afterMisses.map((day) => addDays(day, -1)) };
}

export type DayState = 'done' | 'forgiven' | 'open';

/** The seven days that end with `today`. */
export function lastWeek(days: readonly Day[], today: Day): { day: Day; state: DayState }[] {
  const { forgiven } = streakOn(days, today);
  return Array.from({ length: 7 }, (_, index) => {
    const day = addDays(today, index - 6);
    return { day, state: days.includes(day) ? 'done' : forgiven.includes(day) ? 'forgiven' : 'open' };
  });
}
