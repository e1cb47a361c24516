import { starsFor } from './state.ts';

/** The most shots that still earn `stars`, which is 2 or 3. */
export function shotsAllowed(par: number, stars: number): number {
  let shots = par;
  while (starsFor(par, shots + 1) >= stars) shots++;
  return shots;
}
