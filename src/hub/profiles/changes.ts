// Adding, editing and removing profiles. Each returns why it failed, or nothing.
import type { Message } from '../../core/catalogue.ts';
import { storageCause } from '../../storage/faults.ts';
import { appMessages } from '../messages/app.ts';
import { playersMessages as m } from '../messages/players.ts';
import { readLocal } from '../state/local-values.ts';
import { eraseProfile } from './databases.ts';
import { localKey, newStorageName } from './keys.ts';
import { nameFault, tidyName } from './names.ts';
import { profiles } from './profiles.ts';
import { type Appearance, hasStoredName, writeProfile, writeRemoval } from './records.ts';

export const MOST_PROFILES = 30;

function attempt(change: () => Message | void): Message | undefined {
  // Another tab may have changed the list a moment ago.
  profiles.refresh();
  try {
    return change() ?? undefined;
  } catch (error) {
    return appMessages.unchanged({ cause: storageCause(error) });
  } finally {
    profiles.refresh();
  }
}

const namesBeside = (storage?: string): string[] =>
  profiles.all.flatMap((profile) => (profile.storage === storage ? [] : profile.name));

export const addProfile = (appearance: Appearance): Message | undefined =>
  attempt(() => {
    const { all } = profiles;
    if (all.length >= MOST_PROFILES) return m.tooMany({ limit: MOST_PROFILES });
    const name = tidyName(appearance.name);
    const fault = nameFault(name, namesBeside());
    if (fault) return fault;
    // A numbered name would otherwise change with its place in the list.
    for (const profile of all) if (!hasStoredName(profile.storage)) writeProfile(profile);
    const storage = newStorageName();
    writeProfile({ ...appearance, name, storage, order: all.at(-1)!.order + 1 });
    // The players on one device usually share a server. Its address signs nobody in.
    const server = readLocal('server');
    if (server) localStorage.setItem(localKey(storage, 'server'), server);
    return undefined;
  });

export const editProfile = (storage: string, appearance: Appearance): Message | undefined =>
  attempt(() => {
    const profile = profiles.all.find((one) => one.storage === storage);
    if (!profile) return m.alreadyRemoved;
    const name = tidyName(appearance.name);
    return nameFault(name, namesBeside(storage)) ?? writeProfile({ ...profile, ...appearance, name });
  });

/** It makes no request, so the profile's account stays as it is. */
export async function removeProfile(storage: string): Promise<Message | undefined> {
  const fault = attempt(() =>
    namesBeside(storage).length > 0 ? writeRemoval(storage, 'begun') : m.lastPlayer,
  );
  if (fault) return fault;
  return eraseProfile(storage).then(
    () => undefined,
    (error: unknown) => m.partlyRemoved({ cause: storageCause(error) }),
  );
}
