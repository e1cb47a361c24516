import type { Grid } from '../../../../../logic/grid.ts';
import type { Budget } from '../listing.ts';
import { isOpen } from './obstacles.ts';
import { assume, checkpoint, rewind, shapesAt } from './propagation.ts';
import { ACROSS, cornerAt, EMPTY, LEFT, RIGHT, UP } from './shapes.ts';
import { STRIDE } from './spots.ts';

export const FIRST_SPOT = STRIDE + 1;
const COMPLETE = 0;
const DETOUR = -1;

/**
 * After a `reset`, sweeps the board row by row, and stops at each join to ask whether that is `enough`.
 * Returns false if the budget runs out first. It enters a row only if
 * `isViable` agrees.
 */
export function search(
  grid: Grid,
  taut: boolean,
  budget: Budget,
  enough: () => boolean,
  isViable?: (row: number) => boolean,
): boolean {
  // Three numbers for each: the spot, the shape that it took, and the checkpoint before.
  const choices: number[] = [];
  let spot = FIRST_SPOT;
  for (;;) {
    const row = spot >> 6;
    spot = nextChoice(grid, taut, spot);
    if (spot > 0 && (!isViable || spot >> 6 === row || isViable(spot >> 6))) {
      if (--budget.steps < 0) return false;
      const shape = shapesAt(spot) & -shapesAt(spot);
      choices.push(spot, shape, checkpoint());
      if (assume(spot, shape)) continue;
    } else if (spot === COMPLETE && enough()) return true;
    for (;;) {
      if (choices.length === 0) return true;
      rewind(choices.pop()!);
      const shape = choices.pop()!;
      spot = choices.pop()!;
      if (assume(spot, ~shape)) break;
    }
  }
}

/** The first spot from this one on that has a choice of shapes, or else `COMPLETE` or `DETOUR`. */
export function nextChoice({ width, height }: Grid, taut: boolean, spot: number): number {
  for (; spot >> 6 <= height; spot += (spot & 63) === width ? STRIDE - width + 1 : 1) {
    const shapes = shapesAt(spot);
    if (shapes & (shapes - 1)) return spot;
    if (taut && shapes === cornerAt(LEFT) && endsDetour(spot)) return DETOUR;
  }
  return COMPLETE;
}

/** Whether this corner ends a dip with nothing inside it, which a taut path would cut straight across. */
function endsDetour(spot: number): boolean {
  do if (!isOpen(--spot - STRIDE, RIGHT)) return false;
  while (shapesAt(spot) === ACROSS && shapesAt(spot - STRIDE) === EMPTY);
  return shapesAt(spot) === cornerAt(UP);
}
