// A logical clock counts saves, so it cannot rank what two devices did apart. The one that comes back decides,
// before it sends anything: only it can tell which of its records were made without sight of the account's.
import { canRead } from './archive.ts';
import { groupBy } from './collections.ts';
import type { SavedGame, StoredSetting } from './records.ts';

/** What a device did while it was away. */
export interface OfflineChanges {
  /** The slots of the games that it saved. */
  slots: Set<string>;
  /** Each setting that it changed, with the counter from before the first change. */
  settings: { row: StoredSetting; base: number }[];
}

const isSameSetting = (a: StoredSetting, b: StoredSetting): boolean => a.scope === b.scope && a.key === b.key;

/** Of each slot that holds several of `saves`, the one that has come furthest. That one should reopen. */
export function furthestOf(saves: readonly SavedGame[]): SavedGame[] {
  const readable = saves.filter((save) => canRead('saves', save));
  return [...groupBy(readable, ({ slot }) => slot).values()]
    .filter((rivals) => rivals.length > 1)
    .map(
      (rivals) =>
        rivals.toSorted((a, b) => b.report.score - a.report.score || b.report.moves - a.report.moves)[0],
    );
}

/** The device's changes that give way, because the account has changed too. `offered` may be its own, come back. */
export function outdatedSettings(
  absence: OfflineChanges,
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
