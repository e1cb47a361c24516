import type { Message } from '../../core/catalogue.ts';
import { getOrCreate } from '../collections.ts';
import type { GameManifest } from '../game-manifest.ts';
import { modeMessages } from '../messages/modes.ts';
import { type Result, runOf } from '../records.ts';
import { allMetricsOf, type Comparator, compareBy, metricValue } from './ranking.ts';
import { attemptKeyOf, earnsRewards } from './scoring.ts';
import type { ModeRecord, PersonalBest } from './types.ts';

/** Dailies are recorded as a mode of their own. */
export const DAILY = 'daily';

const LEADERS = 10;
const RECENT = 30;

const closedFirst: Comparator = (a, b) => Number(!!a.interim) - Number(!!b.interim);
const newestFirst: Comparator = (a, b) =>
  b.date - a.date || closedFirst(a, b) || b.report.score - a.report.score || (a.id < b.id ? -1 : 1);

/** Inserts `result` into a sorted list of at most `count`, which holds only the best result for each key. */
function insertRanked(
  list: Result[],
  result: Result,
  order: Comparator,
  count: number,
  keyOf: (result: Result) => unknown,
): Result[] {
  if (list.length === count && order(result, list[count - 1]) > 0) return list;
  const key = keyOf(result);
  const sameKey = list.find((other) => keyOf(other) === key);
  if (sameKey && order(result, sameKey) > 0) return list;
  return [...list.filter((other) => other !== sameKey), result].toSorted(order).slice(0, count);
}

/** Cached for each manifest, since every result needs them. */
interface Comparators {
  leaders: Comparator;
  bests: (Omit<PersonalBest, 'value' | 'result'> & { order: Comparator })[];
}

const comparatorCache = new WeakMap<GameManifest, Comparators>();

function comparatorsOf(manifest: GameManifest): Comparators {
  const known = comparatorCache.get(manifest);
  if (known) return known;
  const metrics = allMetricsOf(manifest);
  const keys = new Set(['score', ...Object.keys(manifest.metrics), ...manifest.ranking]);
  const bests = [...keys].map((key) => ({ key, ...metrics[key], order: compareBy(manifest, [key]) }));
  return comparatorCache
    .set(manifest, { leaders: compareBy(manifest, manifest.ranking), bests })
    .get(manifest)!;
}

function bestsWith(bests: PersonalBest[], comparators: Comparators, result: Result): PersonalBest[] {
  return comparators.bests.flatMap(({ key, label, better, order }) => {
    const held = bests.find((best) => best.key === key);
    // Fewest and quickest mean something only in a win.
    const qualifies = better === 'higher' || result.report.outcome === 'won';
    if (!qualifies || (held && order(result, held.result) > 0)) return held ?? [];
    return { key, label, better, value: metricValue(result, key), result };
  });
}

function emptyRecord(mode: string): ModeRecord {
  return { mode, played: 0, won: 0, seconds: 0, leaders: [], bests: [], recent: [] };
}

export function addToModes(modes: Map<string, ModeRecord>, manifest: GameManifest, result: Result): void {
  const { setup, report, day, interim, ranked } = result;
  if (!day && !Object.hasOwn(manifest.modes, setup.mode)) return;
  const mode = day ? DAILY : setup.mode;
  const record = getOrCreate(modes, mode, () => emptyRecord(mode));
  if (!interim) {
    record.played++;
    record.won += Number(report.outcome === 'won');
    record.seconds += report.time;
  }
  // An unsolved board has no score, and no rank. An open endless run is ranked by its last milestone.
  if (!ranked || !earnsRewards(result) || report.score <= 0) return;
  const comparators = comparatorsOf(manifest);
  record.leaders = insertRanked(record.leaders, result, comparators.leaders, LEADERS, attemptKeyOf);
  record.bests = bestsWith(record.bests, comparators, result);
  record.recent = insertRanked(record.recent, result, newestFirst, RECENT, runOf);
}

export const labelOfMode = (manifest: GameManifest, mode: string): Message =>
  mode === DAILY ? modeMessages.daily : manifest.modes[mode].label;
