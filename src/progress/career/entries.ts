import { FORMAT } from '../../core/writers.ts';
import { isOrdinary } from '../../core/setup.ts';
import type { Result } from '../records.ts';
import { dayOfSetup } from './days.ts';
import type { Career, Day } from './types.ts';

/** A result, and what it counts for. */
export interface Entry {
  result: Result;
  /** Set in a daily. */
  day: Day | undefined;
  /** It pays and ranks. A board or a seed of the player's choosing does neither, nor does an unranked run. */
  counts: boolean;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isCountOrAbsent = (value: unknown): boolean => value === undefined || isCount(value);

/** Checks all that is read here. Every result passes this way at each change, so it uses no schema. */
function isReadable(career: Career, { format, id, run, setup, report, milestone, date }: Result): boolean {
  if (!(format <= FORMAT && setup && report?.metrics && Object.hasOwn(career.modes, setup.mode)))
    return false;
  for (const key in career.metrics) if (!isCountOrAbsent(report.metrics[key])) return false;
  return (
    [id, run, setup.seed ?? ''].every((text) => typeof text === 'string') &&
    [report.score, report.stars, report.moves, report.time].every(isCount) &&
    report.stars <= 3 &&
    isCountOrAbsent(setup.level) &&
    isCountOrAbsent(setup.size) &&
    (!milestone || isCount(milestone.value)) &&
    Number.isFinite(date)
  );
}

/** One game's results, less those that are damaged or from a newer version. */
export function entriesOf(career: Career, results: readonly Result[]): Entry[] {
  const entries: Entry[] = [];
  for (const result of results) {
    if (result?.game !== career.tag || !isReadable(career, result)) continue;
    const day = dayOfSetup(career, result.setup);
    entries.push({ result, day, counts: result.ranked && (day !== undefined || isOrdinary(result.setup)) });
  }
  return entries;
}

/** Results with one key are tries at the same thing: a daily, a level in any mode, or copies of one run. */
export const contestOf = ({ setup, run }: Result): string | number => setup.seed ?? setup.level ?? run;

/** A run that was given up keeps its milestones, and earns no stars. */
export const starsOf = ({ report, milestone }: Result): number =>
  report.outcome && !milestone ? report.stars : 0;

export function raise<Key>(highs: Map<Key, number>, key: Key, value: number): void {
  if (value > (highs.get(key) ?? 0)) highs.set(key, value);
}

export const sum = (values: Iterable<number>): number =>
  [...values].reduce((total, value) => total + value, 0);
