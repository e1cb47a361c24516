import type { Result } from '../records.ts';
import { contestOf, type Entry, starsOf, sum } from './entries.ts';
import { firstOf, measuresOf, type Order, orderBy, valueOf } from './ranking.ts';
import type { Best, Career, DailyRecord, Day, ModeRecord } from './types.ts';

/** Dailies are recorded as a mode of their own. */
export const DAILY = 'daily';

const LEADERS = 10;
const RECENT = 30;

const newestFirst: Order = (a, b) => b.date - a.date || (a.id < b.id ? -1 : 1);
const isWon = ({ report }: Result): boolean => report.outcome === 'won';

/** The one result that `order` puts first, for each key. */
function oneEach(results: readonly Result[], keyOf: (result: Result) => unknown, order: Order): Result[] {
  const chosen = new Map<unknown, Result>();
  for (const result of results) {
    const key = keyOf(result);
    const rival = chosen.get(key);
    if (!rival || order(result, rival) < 0) chosen.set(key, result);
  }
  return [...chosen.values()];
}

function bestsOf(career: Career, ranked: readonly Result[]): Best[] {
  const won = ranked.filter(isWon);
  const measures = measuresOf(career);
  return [...new Set(['score', ...Object.keys(career.metrics), ...career.ranking])].flatMap((key) => {
    const measure = measures[key];
    // Fewest and quickest mean something only in a win.
    const best = firstOf(measure.better === 'lower' ? won : ranked, 1, orderBy(career, [key]));
    return best.map((result) => Object.assign({ key, value: valueOf(result, key), result }, measure));
  });
}

function recordOf(career: Career, mode: string, entries: readonly Entry[]): ModeRecord {
  const closed = entries.map(({ result }) => result).filter(({ milestone }) => !milestone);
  const counted = entries.filter(({ counts }) => counts).map(({ result }) => result);
  // An unsolved board has no score, and no rank. An endless run stands at its last milestone until it is closed.
  const ranked = oneEach(
    counted.filter(({ report }) => report.score > 0),
    ({ run }) => run,
    (a, b) =>
      Number(!!a.milestone) - Number(!!b.milestone) || b.report.score - a.report.score || newestFirst(a, b),
  );
  const order = orderBy(career, career.ranking);
  return {
    mode,
    label: mode === DAILY ? 'Daily' : career.modes[mode].label,
    played: closed.length,
    won: closed.filter(isWon).length,
    seconds: sum(closed.map(({ report }) => report.time)),
    leaders: firstOf(oneEach(ranked, contestOf, order), LEADERS, order),
    bests: bestsOf(career, ranked),
    recent: firstOf(ranked.toReversed(), RECENT, newestFirst).toReversed(),
  };
}

export const modesOf = (career: Career, entries: readonly Entry[]): ModeRecord[] =>
  [...Object.keys(career.modes), DAILY].flatMap((mode) => {
    const played = entries.filter(({ result, day }) => (day ? DAILY : result.setup.mode) === mode);
    return played.length > 0 ? recordOf(career, mode, played) : [];
  });

export function dailiesOf(career: Career, entries: readonly Entry[]): Map<Day, DailyRecord> {
  const order = orderBy(career, career.ranking);
  const dailies = new Map<Day, DailyRecord>();
  for (const { result, day, counts } of entries) {
    if (!day || !counts || result.milestone) continue;
    const { best = result, tries = 0 } = dailies.get(day) ?? {};
    const better = (starsOf(best) - starsOf(result) || order(result, best)) < 0 ? result : best;
    dailies.set(day, { best: better, tries: tries + 1, done: starsOf(better) > 0 });
  }
  return dailies;
}
