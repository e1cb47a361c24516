import { ACROSS, cornerAt, DOWN, EMPTY, LEFT, UP } from './shapes.ts';
import { STEP } from './spots.ts';
import type { Puzzle, Solution } from './types.ts';
import { assume, checkpoint, readPaths, rewind, shapesAt } from './wiring.ts';

export interface Budget {
  steps: number;
}

/**
 * Sweeps the wiring, which has been reset, row by row, and shows each join to `enough` until that is content.
 * A step is one choice of a shape. Returns false if the budget runs out first.
 */
export function search(
  puzzle: Puzzle,
  taut: boolean,
  budget: Budget,
  enough: (solution: Solution) => boolean,
): boolean {
  const row = STEP[DOWN];
  const last = puzzle.height * row + puzzle.width;
  // Three numbers for each: the spot, the shape that it took, and the checkpoint before.
  const choices: number[] = [];
  let spot = row + 1;
  for (;;) {
    let alive = true;
    let shapes = 0;
    while (spot <= last && !((shapes = shapesAt(spot)) & (shapes - 1))) {
      if (taut && shapes === cornerAt(LEFT) && endsDetour(spot)) {
        alive = false;
        break;
      }
      spot += (spot & 63) === puzzle.width ? row - puzzle.width + 1 : 1;
    }
    if (alive && spot > last) {
      if (enough(readPaths(puzzle))) return true;
    } else if (alive) {
      if (--budget.steps < 0) return false;
      const shape = shapes & -shapes;
      choices.push(spot, shape, checkpoint());
      if (assume(spot, shape)) continue;
    }
    for (;;) {
      if (choices.length === 0) return true;
      rewind(choices.pop()!);
      const shape = choices.pop()!;
      spot = choices.pop()!;
      if (assume(spot, ~shape)) break;
    }
  }
}

/** Whether this corner ends a dip with nothing inside it, which a taut path would cut straight across. */
function endsDetour(spot: number): boolean {
  do spot--;
  while (shapesAt(spot) === ACROSS && shapesAt(spot + STEP[UP]) === EMPTY);
  return shapesAt(spot) === cornerAt(UP);
}
