import { type Result, runOf } from '../records.ts';
import { contestOf, counts, starsOf } from './contests.ts';
import { measuresOf, type Order, orderBy, valueOf } from './ranking.ts';
import type { GameManifest } from '../game-manifest.ts';
import type { Best, DailyRecord, ModeRecord } from './types.ts';

/** Dailies are recorded as a mode of their own. */
export const DAILY = 'daily';

const LEADERS = 10;
const RECENT = 30;

const closedFirst: Order = (a, b) => Number(!!a.interim) - Number(!!b.interim);
const newestFirst: Order = (a, b) =>
  b.date - a.date || closedFirst(a, b) || b.report.score - a.report.score || (a.id < b.id ? -1 : 1);

/** `list` with `result` in its place. It keeps the first `count`, and only the first with each key. */
function placed(
  list: Result[],
  result: Result,
  order: Order,
  count: number,
  keyOf: (result: Result) => unknown,
): Result[] {
  if (list.length === count && order(result, list[count - 1]) > 0) return list;
  const key = keyOf(result);
  const rival = list.find((other) => keyOf(other) === key);
  if (rival && order(result, rival) > 0) return list;
  return [...list.filter((other) => other !== rival), result].toSorted(order).slice(0, count);
}

/** What a manifest ranks by. It is worked out once, since every result needs it. */
interface Orders {
  leaders: Order;
  bests: (Omit<Best, 'value' | 'result'> & { order: Order })[];
}

const ordersByCareer = new WeakMap<GameManifest, Orders>();

function ordersOf(manifest: GameManifest): Orders {
  const known = ordersByCareer.get(manifest);
  if (known) return known;
  const measures = measuresOf(manifest);
  const keys = new Set(['score', ...Object.keys(manifest.metrics), ...manifest.ranking]);
  const bests = [...keys].map((key) => ({ key, ...measures[key], order: orderBy(manifest, [key]) }));
  return ordersByCareer.set(manifest, { leaders: orderBy(manifest, manifest.ranking), bests }).get(manifest)!;
}

function bestsWith(bests: Best[], orders: Orders, result: Result): Best[] {
  return orders.bests.flatMap(({ key, label, better, order }) => {
    const held = bests.find((best) => best.key === key);
    // Fewest and quickest mean something only in a win.
    const qualifies = better === 'higher' || result.report.outcome === 'won';
    if (!qualifies || (held && order(result, held.result) > 0)) return held ?? [];
    return { key, label, better, value: valueOf(result, key), result };
  });
}

export function addToModes(modes: Map<string, ModeRecord>, manifest: GameManifest, result: Result): void {
  const { setup, report, day, interim, ranked } = result;
  if (!day && !Object.hasOwn(manifest.modes, setup.mode)) return;
  const mode = day ? DAILY : setup.mode;
  const record = modes.get(mode) ?? {
    mode,
    played: 0,
    won: 0,
    seconds: 0,
    leaders: [],
    bests: [],
    recent: [],
  };
  modes.set(mode, record);
  if (!interim) {
    record.played++;
    record.won += Number(report.outcome === 'won');
    record.seconds += report.time;
  }
  // An unsolved board has no score, and no rank. An endless run stands at its last milestone until it is closed.
  if (!ranked || !counts(result) || report.score <= 0) return;
  const orders = ordersOf(manifest);
  record.leaders = placed(record.leaders, result, orders.leaders, LEADERS, contestOf);
  record.bests = bestsWith(record.bests, orders, result);
  record.recent = placed(record.recent, result, newestFirst, RECENT, runOf);
}

export const labelOfMode = (manifest: GameManifest, mode: string): string =>
  mode === DAILY ? 'Daily' : manifest.modes[mode].label;

/** `results` are one game's on one day. Undefined if none of them counts. */
export function dailyRecordOf(manifest: GameManifest, results: readonly Result[]): DailyRecord | undefined {
  const order = ordersOf(manifest).leaders;
  const tries = results.filter((result) => result.day && counts(result) && !result.interim && !result.blank);
  const [best] = tries.toSorted((a, b) => starsOf(b) - starsOf(a) || order(a, b));
  return best && { best, tries: tries.length, done: starsOf(best) > 0 };
}
