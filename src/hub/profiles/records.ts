// The profiles in `localStorage`. Each has a key of its own, so neither damage nor a second tab can overwrite the rest.
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { FIRST_STORAGE, ownerOf, storageKey } from './keys.ts';

export interface Appearance {
  name: string;
  /** Unchecked: a newer version may know more pictures and colours. */
  picture: string;
  colour: string;
}

export interface Profile extends Appearance {
  storage: string;
  /** Its place in the list. */
  order: number;
}

/** A removed profile keeps its key, so that a database which is left over is not taken for a lost profile. */
export type Removal = 'begun' | 'done';

const FORMAT = 1;

const recordKey = (storage: string): string => storageKey(storage, 'profile');
const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Empty where it is missing, damaged or blocked. */
function readRecord(storage: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(localStorage.getItem(recordKey(storage))!);
    return record instanceof Object && !Array.isArray(record) ? (record as Record<string, unknown>) : {};
  } catch {
    return {};
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Every profile that has a key, removed or not. */
export const storedProfiles = (): string[] => [...new Set(storedKeys().flatMap((key) => ownerOf(key) ?? []))];

export function removalOf(storage: string): Removal | undefined {
  const { removed } = readRecord(storage);
  return removed === 'begun' || removed === 'done' ? removed : undefined;
}

/** Never empty. `known` are storage names that may have no key. A profile without a readable name gets a number. */
export function readProfiles(known: string[] = []): Profile[] {
  const kept = [...new Set([FIRST_STORAGE, ...storedProfiles(), ...known])].filter((one) => !removalOf(one));
  const profiles = (kept.length > 0 ? kept : [FIRST_STORAGE]).sort().map((storage): Profile => {
    const { name, picture, colour, order } = readRecord(storage);
    return {
      storage,
      name: textOf(name),
      picture: textOf(picture),
      colour: textOf(colour),
      order: Number.isSafeInteger(order) ? (order as number) : 0,
    };
  });
  profiles.sort((a, b) => a.order - b.order);
  for (const [index, profile] of profiles.entries()) {
    for (let number = index + 1; !profile.name; number++) {
      const numbered = t(appMessages.player({ number }));
      if (!profiles.some(({ name }) => name === numbered)) profile.name = numbered;
    }
  }
  return profiles;
}

/** Throws where storage is blocked or full. It keeps the fields of a newer version. */
export function writeProfile({ storage, ...fields }: Profile): void {
  const record = { format: FORMAT, ...readRecord(storage), ...fields, removed: undefined };
  localStorage.setItem(recordKey(storage), JSON.stringify(record));
}

export const hasStoredName = (storage: string): boolean => textOf(readRecord(storage).name) !== '';

/** Marks a profile as removed, and deletes its other keys. Throws where storage is blocked. */
export function writeRemoval(storage: string, removed: Removal): void {
  localStorage.setItem(recordKey(storage), JSON.stringify({ format: FORMAT, removed }));
  for (const key of storedKeys())
    if (ownerOf(key) === storage && key !== recordKey(storage)) localStorage.removeItem(key);
}
