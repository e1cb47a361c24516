// A long sweep for taut joins is worth preparing: from the wrong side it can take ten times the steps.
import { cellCount } from '../../../logic/grid.ts';
import { readPaths, turnBack } from './paths.ts';
import { type Budget, FIRST_SPOT, nextChoice, search } from './search.ts';
import { spotOf } from './spots.ts';
import { turn, type Turned } from './turn.ts';
import type { Puzzle, Solution } from './types.ts';
import { assume, checkpoint, reset, rewind, shapesAt } from './wiring.ts';

/** The longer a sweep may be, the finer its samples: their share is this over the root of its steps. */
const COARSENESS = 40;
/** The samples for a sweep may take this many steps for each of its own. */
const SAMPLE_STEPS = 0.3;

/** Shows each taut join to `enough`, as `search` finds them from the side that promises the fewest steps. */
export function aimedSearch(loose: Puzzle, budget: Budget, enough: (join: Solution) => boolean): boolean {
  const turned = bestTurn(loose, budget.steps);
  const { board } = turned;
  if (!reset(board, true) || !dropHopelessShapes(board)) return true;
  return search(board, true, budget, () => enough(turnBack(turned, readPaths(board))));
}

/** If no sample can be finished, the board stays as it lies. */
function bestTurn(loose: Puzzle, steps: number): Turned {
  const turns = [0, 1, 2, 3].map((side) => turn(loose, side > 1, side % 2 === 1));
  const forecasts = turns.map(({ board }) =>
    forecast(board, COARSENESS / Math.sqrt(steps), { steps: (SAMPLE_STEPS * steps) / turns.length }),
  );
  return turns[forecasts.indexOf(Math.min(...forecasts))];
}

/**
 * Estimates the steps of a sweep by following a sample of its branches into each row. One is followed when
 * those passed over make up this share of all so far, and it then stands for them.
 */
function forecast(board: Puzzle, share: number, budget: Budget): number {
  const arrived = new Float64Array(board.height + 1);
  const passed = arrived.slice();
  const follow = (from: number, weight: number): number => {
    const spot = nextChoice(board, true, from);
    if (spot < FIRST_SPOT) return 0;
    const row = spot >> 6;
    if (row > from >> 6) {
      arrived[row] += weight;
      passed[row] += weight;
      if (passed[row] < share * arrived[row]) return 0;
      weight = passed[row];
      passed[row] = 0;
    }
    if (--budget.steps < 0) return Infinity;
    // The last shape is no choice, and so no step.
    let steps = -weight;
    for (let shapes = shapesAt(spot); shapes && steps < Infinity; shapes &= shapes - 1) {
      const before = checkpoint();
      steps += weight + (assume(spot, shapes & -shapes) ? follow(spot, weight) : 0);
      rewind(before);
    }
    return steps;
  };
  return reset(board, true) ? follow(FIRST_SPOT, 1) : 0;
}

/** Tries each shape by itself, so that the sweep need not refute it time and again. False if no join is left. */
function dropHopelessShapes(board: Puzzle): boolean {
  for (let cell = cellCount(board) - 1; cell >= 0; cell--) {
    const spot = spotOf(board.width, cell);
    for (let shapes = shapesAt(spot); shapes; shapes &= shapes - 1) {
      const shape = shapes & -shapes;
      const before = checkpoint();
      const possible = assume(spot, shape);
      rewind(before);
      if (!possible && !assume(spot, ~shape)) return false;
    }
  }
  return true;
}
