import type { ActiveRun } from '../../run/active-run.ts';
import type { DialogContext } from '../context.ts';

/** By mode: the level that it would open at, or `new` if it has never been played. */
type Places = Map<string, number | 'new' | undefined>;

const placesByRun = new WeakMap<ActiveRun, Places>();

/** Where the player is in each of `modes`. It is read once for each run, and is empty until then or without storage. */
export function placesIn({ host, runs, current }: DialogContext, modes: string[]): Places {
  const known = placesByRun.get(current);
  if (known) return known;
  const places: Places = new Map();
  placesByRun.set(current, places);
  for (const mode of modes)
    void current.saves.use(async (saves) => {
      const place = await saves.placeToResume(runs.game, mode);
      places.set(mode, place ? place.level : 'new');
      host.requestUpdate();
    });
  return places;
}
