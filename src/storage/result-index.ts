// One index finds a setup's best, a mode's furthest level and a day's dailies. Each further index would slow every import.
import type { Collection, Table } from 'dexie';
import type { Setup } from '../core/game.ts';
import { isOrdinary } from '../core/setup.ts';
import { canRead } from '../progress/archive.ts';
import { digestOf, RECORD_FORMAT, type Result } from '../progress/records.ts';

/** The value of the `place` index. */
type Place = [game: string, variant: string, mode: string, levelOrSize: number, rankedScore: number];

export type IndexedResult = Result & { place?: Place };

/** Empty for ordinary play. */
export const variantOf = (setup: Partial<Setup>): string =>
  isOrdinary(setup) ? '' : `${setup.seed ?? ''}/${setup.puzzle ? digestOf(setup.puzzle) : ''}`;

/** What the places of one setup's results begin with. */
export const prefixOf = (game: string, setup: Setup): [string, string, string, number] => [
  game,
  variantOf(setup),
  setup.mode,
  setup.level ?? setup.size ?? 0,
];

/** A record that cannot be read is in no index, and so no lookup meets it. */
export const indexed = (result: Result): IndexedResult =>
  canRead('runs', result)
    ? { ...result, place: [...prefixOf(result.game, result.setup), result.ranked ? result.report.score : 0] }
    : result;

/** Indexes those of `results` that an earlier version stored without being able to read them. */
export async function indexNewlyReadable(
  runs: Table<IndexedResult, string>,
  results: Result[],
): Promise<void> {
  const ids = results.filter(({ format }) => format > RECORD_FORMAT).map(({ id }) => id);
  if (ids.length === 0) return;
  await runs
    .where('id')
    .anyOf(ids)
    .filter((result) => !result.place && canRead('runs', result))
    .modify((result) => void Object.assign(result, indexed(result)));
}

export function unindexed({ place: _place, ...result }: IndexedResult): Result {
  return result;
}

/** The results whose places begin with anything from `first` to `last`. An array sorts after every other key. */
export const resultsAt = (
  runs: Table<IndexedResult, string>,
  first: (string | number)[],
  last = first,
): Collection<IndexedResult, string> =>
  runs
    .where('place')
    .between(first, [...last, []])
    .filter((result) => canRead('runs', result));
