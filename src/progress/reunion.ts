// A logical clock counts saves, so it cannot rank what two devices did apart. The one that comes back decides,
// before it sends anything: only it can tell which of its records were made without sight of the account's.
import { canRead } from './archive.ts';
import { groupBy } from './reconcile.ts';
import type { RunHead, StoredSetting } from './records.ts';

/** What a device did while it was away. */
export interface Absence {
  /** The run that it played last in each mode. */
  heads: RunHead[];
  /** Each setting that it changed, with the counter from before the first change. */
  settings: { row: StoredSetting; base: number }[];
}

const isSameSetting = (a: StoredSetting, b: StoredSetting): boolean => a.scope === b.scope && a.key === b.key;

/** The earliest first. */
export function lastOfEachTrack(heads: readonly RunHead[]): RunHead[] {
  const tracked = heads.filter((head) => canRead('heads', head) && head.track);
  return [...groupBy(tracked, ({ track }) => track!).values()]
    .map((copies) => copies.reduce((last, head) => (head.order > last.order ? head : last)))
    .toSorted((a, b) => a.order - b.order);
}

const reachOf = ({ origin, report, open }: RunHead): number[] => [
  (origin.setup.level ?? 0) + Number(!!origin.setup.level && report.outcome === 'won'),
  Number(open),
  report.score,
  report.moves,
];

const byReach = (a: RunHead, b: RunHead): number =>
  reachOf(a)
    .map((figure, i) => figure - reachOf(b)[i])
    .find(Boolean) ?? 0;

/** Heads with new orders above `clock`, so that a game played on both sides reopens in the account's mode, at the further run. */
export function reordered(absence: Absence, arrived: readonly RunHead[], clock: number): RunHead[] {
  return lastOfEachTrack(arrived)
    .filter(({ game }) => absence.heads.some((own) => own.game === game))
    .flatMap((head) => [...absence.heads.filter(({ track }) => track === head.track), head].toSorted(byReach))
    .map((head, index) => ({ ...head, order: clock + index + 1 }));
}

/** The device's changes that give way, because the account has changed too. `offered` may be its own, come back. */
export function outdated(
  absence: Absence,
  arrived: readonly StoredSetting[],
  offered: readonly StoredSetting[],
): StoredSetting[] {
  const isOwn = (row: StoredSetting): boolean =>
    offered.some((own) => isSameSetting(own, row) && own.counter === row.counter && own.value === row.value);
  const news = arrived.filter((row) => !isOwn(row));
  return absence.settings
    .filter(({ row, base }) => news.some((theirs) => isSameSetting(theirs, row) && theirs.counter > base))
    .map(({ row }) => row);
}
