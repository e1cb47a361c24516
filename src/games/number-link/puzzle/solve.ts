import { cellCount } from '../../../logic/grid.ts';
import { SearchLimitError, type Solved } from '../../../logic/puzzle.ts';
import { search } from './search.ts';
import { USING } from './shapes.ts';
import { spotOf } from './spots.ts';
import type { Puzzle, Solution } from './types.ts';
import { assume, reset } from './wiring.ts';

const STEP_BUDGET = 1_000_000;

/** Counts the solutions that use every edge in `lines`. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  const budget = { steps: STEP_BUDGET };
  const firstTwo = (board: Puzzle, taut: boolean, kept: number[]): Solution[] => {
    const found: Solution[] = [];
    const sound =
      reset(board, taut) && kept.every((edge) => assume(spotOf(board.width, edge >> 1), USING[edge & 1]));
    if (sound && !search(board, taut, budget, (paths) => found.push(paths) > 1))
      throw new SearchLimitError(STEP_BUDGET);
    return found;
  };
  let found = firstTwo({ ...puzzle, fill: false }, true, []);
  if (lines.length || found.some((paths) => paths.flat().length < cellCount(puzzle)))
    found = firstTwo(puzzle, false, lines);
  return { count: found.length as 0 | 1 | 2, solution: found[0] };
}
