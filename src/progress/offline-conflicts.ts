// A logical clock cannot order what two devices did while apart. So a device that comes back online settles such
// conflicts before it sends anything: only it knows which of its records were made offline.
import { canRead } from './archive.ts';
import { groupBy } from './collections.ts';
import type { SavedGame, StoredSetting } from './records.ts';

/** What a device did while it was offline. */
export interface OfflineChanges {
  /** The slots of the games that it saved. */
  slots: Set<string>;
  /** Each setting that it changed, with the counter from before the first change. */
  settings: { row: StoredSetting; base: number }[];
}

const isSameSetting = (a: StoredSetting, b: StoredSetting): boolean => a.scope === b.scope && a.key === b.key;

/** For each slot that holds several of `saves`, the one with the highest score, then the most moves. That one should reopen. */
export function furthestOf(saves: readonly SavedGame[]): SavedGame[] {
  const readable = saves.filter((save) => canRead('saves', save));
  const furthestFirst = ({ report: a }: SavedGame, { report: b }: SavedGame): number =>
    b.score - a.score || b.moves - a.moves;
  const slots = [...groupBy(readable, ({ slot }) => slot).values()].filter((slot) => slot.length > 1);
  return slots.map((slot) => slot.toSorted(furthestFirst)[0]);
}

/** The offline changes that lose to a change in the account. `sent` are the device's own, which the server may echo. */
export function outdatedSettings(
  offline: OfflineChanges,
  arrived: readonly StoredSetting[],
  sent: readonly StoredSetting[],
): StoredSetting[] {
  const isOwn = (row: StoredSetting): boolean =>
    sent.some((own) => isSameSetting(own, row) && own.counter === row.counter && own.value === row.value);
  const foreign = arrived.filter((row) => !isOwn(row));
  return offline.settings
    .filter(({ row, base }) => foreign.some((theirs) => isSameSetting(theirs, row) && theirs.counter > base))
    .map(({ row }) => row);
}
