// Chooses the side of the board that a long search starts from, as the wrong one can take ten times the steps.
import { cellCount } from '../../../../../logic/grid.ts';
import type { Puzzle, Solution } from '../../types.ts';
import type { Budget } from '../listing.ts';
import { crossingTest } from './crossing.ts';
import { orient, type Oriented } from './orient.ts';
import { assume, checkpoint, reset, rewind, shapesAt } from './propagation.ts';
import { readPaths, restoreOrientation } from './read-paths.ts';
import { FIRST_SPOT, nextChoice, search } from './search.ts';
import { spotOf } from './spots.ts';

/** The longer a sweep may be, the finer its samples: their share is this over the root of its steps. */
const COARSENESS = 40;
/** The samples for a sweep may take this many steps for each of its own. */
const SAMPLE_STEPS = 0.3;
/** Coarse forecasts fall short, so the next is sized for this many times the last one's steps. */
const MARGIN = 4;
/** A side stays a candidate while its forecast is at most `1 + TOLERANCE * sqrt(share)` times the best. */
const TOLERANCE = 5;

/** A side to sweep from, and the steps that this is forecast to take. */
export interface SweepPlan extends Oriented {
  steps: number;
}

/**
 * The side with the lowest forecast, from samples sized for a sweep of `steps`. Finer ones follow while they
 * forecast a longer sweep, of up to `most`. If no sample finishes, the board keeps its orientation.
 */
export function planSweep(puzzle: Puzzle, steps: number, most = steps): SweepPlan {
  let sides = [0, 1, 2, 3].map((side) => orient(puzzle, side > 1, side % 2 === 1));
  for (;;) {
    const share = COARSENESS / Math.sqrt(steps);
    const allowed = (SAMPLE_STEPS * steps) / sides.length;
    const plans = sides.map((side) => ({ ...side, steps: forecast(side.board, share, { steps: allowed }) }));
    const best = plans.reduce((a, b) => (b.steps < a.steps ? b : a));
    const finer = Math.min(most, MARGIN * best.steps);
    sides = plans.filter((side) => side.steps <= best.steps * (1 + TOLERANCE * Math.sqrt(share)));
    if (best.steps > most || finer < 2 * steps || sides.length === 1) return best;
    steps = finer;
  }
}

/** Passes each taut join to `enough`, as `search` finds them from this side. */
export function plannedSearch(side: Oriented, budget: Budget, enough: (join: Solution) => boolean): boolean {
  const { board } = side;
  if (!reset(board, 'taut', false) || !dropHopelessShapes(board)) return true;
  const onJoin = (): boolean => enough(restoreOrientation(side, readPaths(board)));
  return search(board, true, budget, onJoin, crossingTest(board));
}

/**
 * Estimates the steps of a sweep by following a sample of its branches into each row. One is followed when
 * those passed over make up this share of all so far, and it then stands for them.
 */
function forecast(board: Puzzle, share: number, budget: Budget): number {
  const arrived = new Float64Array(board.height + 1);
  const passed = arrived.slice();
  const isViable = crossingTest(board);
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
      if (!isViable(row)) return 0;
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
  return reset(board, 'taut', false) ? follow(FIRST_SPOT, 1) : 0;
}

/** Tries each shape by itself, so that the sweep need not refute it repeatedly. False if no join is left. */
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
