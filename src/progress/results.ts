import { replayOf } from '../core/formats.ts';
import type { Milestone } from '../core/game.ts';
import type { Report, Run, UnrankedBy } from '../core/run.ts';
import { isOrdinary } from '../core/setup.ts';
import { dayOfSetup, latestDay } from './days.ts';
import type { LogWriter } from './log.ts';
import { nameOf, PACK_LEVEL_FORMAT, RECORD_FORMAT, type Result } from './records.ts';
import { packReplay } from './replays.ts';
import { coinsForMilestone, coinsForStars } from './stats/pay.ts';
import { STREAK_RULE } from './streaks.ts';

interface ResultFields {
  /** Unique among the run's results. */
  name: string;
  date: number;
  report: Report;
  unrankedBy: UnrankedBy | undefined;
  interim?: true;
  milestone?: number;
}

/** The one place where the current daily schedule and coin rates are written into a record. */
function resultAt({ game, data }: Run, fields: ResultFields): Result {
  const { name, date, report, unrankedBy, interim, milestone } = fields;
  const { setup } = data.origin;
  const daily = dayOfSetup(game, setup);
  const day = daily && daily <= latestDay(date) ? daily : undefined;
  const { pack } = game.modes[setup.mode];
  const ranked = !unrankedBy;
  // A power-up keeps a daily off the leaderboards, and no more.
  const counts = day ? ranked || unrankedBy === 'power-up' : ranked && isOrdinary(setup);
  const stars = report.outcome && !interim ? report.stars : 0;
  return {
    format: pack && setup.level ? PACK_LEVEL_FORMAT : RECORD_FORMAT,
    id: `${data.id}/${name}`,
    game: game.tag,
    setup,
    rules: data.rules,
    ranked,
    report,
    date,
    ...(day && { day, streakRule: STREAK_RULE }),
    ...(pack && { pack }),
    ...(counts && { coins: coinsForStars(game, setup, stars, day) }),
    ...(counts &&
      milestone && { milestone: { value: milestone, coins: coinsForMilestone(game, milestone) } }),
    ...(interim && { interim }),
  };
}

/** Copies of a run that diverged may each pass one milestone. With the digest in its name, neither displaces the other. */
export function milestoneResult(run: Run, digest: string, date: number, { value }: Milestone): Result {
  const [name, report] = [`${digest.slice(0, 7)}-${value}`, run.report()];
  return resultAt(run, { name, date, report, unrankedBy: run.unrankedBy, interim: true, milestone: value });
}

/** What a run had earned when it stopped being ranked. `report` is from that moment. */
export const lastRankedResult = (run: Run, digest: string, date: number, report: Report): Result =>
  resultAt(run, { name: `${digest.slice(0, 7)}-ranked`, date, report, unrankedBy: undefined, interim: true });

/** Whether every total, best and achievement is the same with `closed` alone. */
function covers(closed: Result, { ranked, coins, day, report }: Result): boolean {
  const countsAsMuch = (closed.ranked || !ranked) && (closed.coins !== undefined || coins === undefined);
  const { score, assists, metrics } = closed.report;
  return (
    countsAsMuch &&
    closed.day === day &&
    score >= report.score &&
    assists === report.assists &&
    Object.entries(report.metrics).every(([key, value]) => metrics[key] >= value)
  );
}

/** Marks `closed` as replacing the interim results that it covers, and takes over their highest milestone. */
export function replacing(closed: Result, interims: readonly Result[]): Result {
  const covered = interims.filter((interim) => covers(closed, interim));
  if (covered.length === 0) return closed;
  const milestones = covered.flatMap((interim) => interim.milestone ?? []);
  const [milestone] = milestones.toSorted((a, b) => b.value - a.value);
  return { ...closed, ...(milestone && { milestone }), replaces: covered.map(nameOf).toSorted() };
}

/** The record of a run as it closes. `log` has followed it to its end. */
export function closedResult(run: Run, log: LogWriter, date: number): Result {
  const result = resultAt(run, { name: log.digest, date, report: run.report(), unrankedBy: run.unrankedBy });
  const isBlank =
    !run.outcome && result.report.score === 0 && run.data.log.every(([, kind]) => kind !== 'input');
  return { ...result, ...(isBlank && { blank: true }), replay: packReplay(result.id, replayOf(run), log) };
}
