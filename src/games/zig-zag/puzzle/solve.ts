import { deduceAll } from '../../../logic/deduction/deduce.ts';
import type { EdgeBoard } from '../../../logic/deduction/edge-board.ts';
import { coloursBalance } from '../../../logic/deduction/parity.ts';
import { SearchLimitError } from '../../../logic/errors.ts';
import type { Solved } from '../../../logic/puzzle.ts';
import { Search } from './search.ts';
import { boardOf, FAST_TECHNIQUES, mayJoin } from './techniques.ts';
import type { Puzzle, Solution } from './types.ts';

/** A step is one dead end, and costs time in proportion to the board: the budget is this over its cells. */
const STEP_BUDGET = 40_000_000;
/** On a board with more cells than this, deduction would make a refusal slow. */
const MOST_CELLS_TO_DEDUCE = 900;
/** Nearly every board is decided within this many dead ends, faster than deduction would be. */
const FIRST_TRY = 1000;

/** Counts the solutions that use every edge in `lines`. */
export const solve = (puzzle: Puzzle, lines: number[] = []): Solved<Solution> => countUpTo(2, puzzle, lines);

/** One solution that uses every edge in `lines`, with no proof that it is the only one. */
export const findSolution = (puzzle: Puzzle, lines: number[] = []): Solution | undefined =>
  countUpTo(1, puzzle, lines).solution;

function countUpTo(most: 1 | 2, puzzle: Puzzle, lines: number[]): Solved<Solution> {
  const board = boardOf(puzzle);
  if (!coloursBalance(board) || !lines.every((edge) => drawn(board, edge)))
    return { count: 0, solution: undefined };
  const start = board.state.slice();
  const quick = countOn(board, puzzle.stops[0], most, FIRST_TRY);
  if (quick) return quick;

  // Guessing can run out of steps on a board that deduction finishes, and no level may ever be refused.
  board.state.set(start);
  if (board.size <= MOST_CELLS_TO_DEDUCE) deduceAll(board, FAST_TECHNIQUES);
  const budget = Math.floor(STEP_BUDGET / board.size);
  const solved = countOn(board, puzzle.stops[0], most, budget);
  if (!solved) throw new SearchLimitError(budget);
  return solved;
}

/** Undefined past `budget` dead ends. */
function countOn(
  board: EdgeBoard,
  firstStop: number,
  most: 1 | 2,
  budget: number,
): Solved<Solution> | undefined {
  const search = new Search(board);
  const found = search.next(budget);
  if (found === undefined) return undefined;
  if (!found) return { count: 0, solution: undefined };
  const solution = board.fragment(firstStop);
  if (most === 1) return { count: 1, solution };
  search.known = board.lines.slice();
  const another = search.next(budget);
  return another === undefined ? undefined : { count: another ? 2 : 1, solution };
}

function drawn(board: EdgeBoard, edge: number): boolean {
  const [cell, way] = board.wayOfEdge(edge);
  if (!(board.open[cell] & way) || !mayJoin(board, cell, board.next(cell, way))) return false;
  board.draw(cell, way);
  return true;
}
