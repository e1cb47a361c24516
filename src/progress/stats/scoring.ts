import { type Result, runOf } from '../records.ts';

export type AttemptKey = string | number;

/** The same for a level in every mode that plays it. Undefined for a run that is no level. */
export const levelKeyOf = ({
  setup: { level },
  pack,
}: Pick<Result, 'setup' | 'pack'>): AttemptKey | undefined => (pack && level ? `${pack}/${level}` : level);

/** Results with one key are attempts at the same thing: a daily, a level, or copies of one run. */
export const attemptKeyOf = (result: Result): AttemptKey => result.day ?? levelKeyOf(result) ?? runOf(result);

/** Whether it pays, and adds to stars, streaks and achievements. A board or a seed of the player's choosing does not. */
export const earnsRewards = ({ coins }: Result): boolean => coins !== undefined;

/** A run that was given up keeps its milestones, and earns no stars. */
export const starsOf = ({ report, interim }: Result): number =>
  report.outcome && !interim ? report.stars : 0;

/** Raises the highest value under `key`, and returns by how much. */
export function raiseBest<Key>(bests: Map<Key, number>, key: Key, value: number): number {
  const gain = Math.max(0, value - (bests.get(key) ?? 0));
  if (gain > 0) bests.set(key, value);
  return gain;
}
