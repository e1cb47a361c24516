// Where each profile's data is stored. A profile is known by its storage name.

/** The first profile has the names that the app uses without profiles. */
export const FIRST_STORAGE = 'default';

/** Embedded games on the same site choose storage names too, so the app's own have a strict form. */
const STORAGE_IN_NAME = /^pocket-arcade(?:-answers)?\/(default|profile-[0-9a-f]{16})(?::|$)/;

export const newStorageName = (): string =>
  `profile-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, '0')}`;

export const storageKey = (storage: string, name: string): string => `pocket-arcade/${storage}:${name}`;

export const localKey = (storage: string, name: string): string =>
  storage === FIRST_STORAGE ? `pocket-arcade:${name}` : storageKey(storage, name);

export const submissionsDatabaseName = (storage: string): string =>
  storage === FIRST_STORAGE ? 'pocket-arcade-answers' : `pocket-arcade-answers/${storage}`;

/** The profile that a `localStorage` key or a database belongs to, if any. */
export function ownerOf(name: string): string | undefined {
  if (name.startsWith('pocket-arcade:') || name === submissionsDatabaseName(FIRST_STORAGE))
    return FIRST_STORAGE;
  return STORAGE_IN_NAME.exec(name)?.[1];
}

export const isProfileStorage = (storage: string): boolean => ownerOf(storageKey(storage, '')) === storage;
