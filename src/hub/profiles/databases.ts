// Keeps the databases in step with the list of profiles.
import { Dexie } from 'dexie';
import { databaseNamed } from '../../storage/database.ts';
import { currentStorage } from './current.ts';
import { FIRST_STORAGE, ownerOf, submissionsDatabaseName } from './keys.ts';
import { profiles } from './profiles.ts';
import { removalOf, storedProfiles, writeProfile, writeRemoval } from './records.ts';

/** Deletes the databases and keys of a profile that is marked as removed. This page cannot open its saves again. */
export async function eraseProfile(storage: string): Promise<void> {
  await Promise.all([
    databaseNamed(storage).delete({ disableAutoOpen: true }),
    Dexie.delete(submissionsDatabaseName(storage)),
  ]);
  writeRemoval(storage, 'done');
}

/** Lists each profile that has a database and no key, and finishes each removal that was cut off. */
export async function reconcileDatabases(): Promise<void> {
  // Firefox 125 cannot list databases.
  const databases = (await indexedDB.databases?.()) ?? [];
  const found = databases.flatMap(({ name = '' }) => ownerOf(name) ?? []);
  const stored = storedProfiles();
  profiles.refresh(found);
  for (const profile of profiles.all)
    if (profile.storage !== FIRST_STORAGE && !stored.includes(profile.storage)) writeProfile(profile);
  for (const storage of stored) {
    const removal = removalOf(storage);
    if (!removal || profiles.all.some((profile) => profile.storage === storage)) continue;
    // A game that is embedded on this site may have made the first profile's database anew, for itself.
    const isLeftOver = storage !== FIRST_STORAGE && found.includes(storage);
    if (removal === 'begun' || isLeftOver) await eraseProfile(storage);
    // A tab may have written a key before it heard of the removal.
    else writeRemoval(storage, 'done');
  }
}

/** What fails here is tried again when the app next loads. */
export function watchDatabases(): void {
  // Dexie reopens a deleted database at the next save, so a page whose profile is removed has to close it for good.
  const eraseIfRemoved = (): void => {
    if (!profiles.current && removalOf(currentStorage)) eraseProfile(currentStorage).catch(() => {});
  };
  profiles.subscribe(eraseIfRemoved);
  eraseIfRemoved();
  reconcileDatabases().catch(() => {});
}
