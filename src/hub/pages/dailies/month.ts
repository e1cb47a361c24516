import { addDays, type Day, weekdayOf } from '../../../progress/days.ts';

export const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;

/** The same date in the month before or after, or the last of a month that is too short. */
function inNextMonth(day: Day, direction: -1 | 1): Day {
  const first = firstOfMonth(addDays(firstOfMonth(day), direction > 0 ? 31 : -1));
  const same = addDays(first, Number(day.slice(8)) - 1);
  return firstOfMonth(same) === first ? same : addDays(firstOfMonth(same), -1);
}

/** The six weeks, from Monday, that hold a day's month. */
export function weeksAround(day: Day): Day[][] {
  const first = firstOfMonth(day);
  const start = addDays(first, -weekdayOf(first));
  return Array.from({ length: 6 }, (_, week) => weekFrom(addDays(start, 7 * week)));
}

const weekFrom = (start: Day): Day[] => Array.from({ length: 7 }, (_, index) => addDays(start, index));

const STEPS: Record<string, ((day: Day) => Day) | undefined> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: (day) => addDays(day, -weekdayOf(day)),
  End: (day) => addDays(day, 6 - weekdayOf(day)),
  PageUp: (day) => inNextMonth(day, -1),
  PageDown: (day) => inNextMonth(day, 1),
};

/** Where a key leads from `day`, which is never past today. Undefined for a key that a calendar ignores. */
export function dayAfterKey(key: string, day: Day, today: Day): Day | undefined {
  const next = STEPS[key]?.(day);
  return next && next > today ? today : next;
}
