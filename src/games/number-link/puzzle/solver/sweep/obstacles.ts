// The walls and holes of the board that is being searched. Like the search's state, these tables are reused.
import type { Shape } from '../../../../../logic/shape.ts';
import { CROWDS, TURNS } from './shapes.ts';
import { AREA, spotOf, STEP, STRIDE } from './spots.ts';

/** By spot: the sides that no wall or hole closes, as bits. The rim does not count. */
const open = new Uint8Array(AREA);
/** By spot: the facts that constrain another spot. */
const watched = new Uint16Array(AREA);

export const openSidesAt = (spot: number): number => open[spot];
export const isOpen = (spot: number, side: number): boolean => (open[spot] & (1 << side)) !== 0;
export const watchedAt = (spot: number): number => watched[spot];

/** The facts about corners count only if they must `nest`. */
export function placeObstacles({ width, height, holes = [], walls = [] }: Shape, nest: boolean): void {
  open.fill(15, 0, STRIDE * (height + 2));
  watched.fill(nest ? -1 : TURNS - 1, 0, STRIDE * (height + 2));
  for (const hole of holes) for (let side = 0; side < 4; side++) close(spotOf(width, hole), side);
  for (const [a, b] of walls) close(spotOf(width, a), STEP.indexOf(spotOf(width, b) - spotOf(width, a)));
}

function close(spot: number, side: number): void {
  open[spot] &= ~(1 << side);
  open[spot + STEP[side]] &= ~(1 << (side ^ 2));
  // A path may turn back round a wall, so corners need not nest in the two squares of four cells that it parts.
  for (let first = side + 3; first <= side + 4; first++) {
    for (let corner = first; corner < first + 4; spot += STEP[corner++ & 3])
      watched[spot] &= ~((TURNS << (corner & 3)) | (CROWDS << ((corner & 3) ^ 2)));
  }
}
