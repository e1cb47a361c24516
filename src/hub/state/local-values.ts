import { currentStorage } from '../profiles/current.ts';
import { localKey } from '../profiles/keys.ts';
import { profiles } from '../profiles/profiles.ts';

/** Small values in `localStorage`, which the first paint reads before the database opens. Losing one does no harm. */
type LocalName = 'theme' | 'last-game' | 'server' | 'dismissed' | 'advised' | 'told-of-http';

export function readLocal(name: LocalName): string | undefined {
  try {
    return localStorage.getItem(localKey(currentStorage, name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeLocal(name: LocalName, value: string): void {
  if (!profiles.current) return;
  try {
    localStorage.setItem(localKey(currentStorage, name), value);
  } catch {
    // The next first paint falls back to the defaults.
  }
}
