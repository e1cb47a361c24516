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
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  const [first, second] = solutionsOf(puzzle, 2, lines);
  return { count: second ? 2 : first ? 1 : 0, solution: first };
}

/** One solution that uses every edge in `lines`, with no proof that it is the only one. */
export const findSolution = (puzzle: Puzzle, lines: number[] = []): Solution | undefined =>
  solutionsOf(puzzle, 1, lines)[0];

/** The `most` that are wanted, or else all that there are. */
export function solutionsOf(puzzle: Puzzle, most: 1 | 2, lines: number[] = []): Solution[] {
  const board = boardOf(puzzle);
  if (!coloursBalance(board) || !lines.every((edge) => drawn(board, edge))) return [];
  const start = board.state.slice();
  const quick = listOn(board, puzzle.stops[0], most, FIRST_TRY);
  if (quick) return quick;

  // Guessing can run out of steps on a board that deduction finishes, and no level may ever be refused.
  board.state.set(start);
  if (board.size <= MOST_CELLS_TO_DEDUCE) deduceAll(board, FAST_TECHNIQUES);
  const budget = Math.floor(STEP_BUDGET / board.size);
  const solved = listOn(board, puzzle.stops[0], most, budget);
  if (!solved) throw new SearchLimitError(budget);
  return solved;
}

/** Undefined past `budget` dead ends. */
function listOn(board: EdgeBoard, firstStop: number, most: 1 | 2, budget: number): Solution[] | undefined {
  const search = new Search(board);
  const found = search.next(budget);
  if (found === undefined) return undefined;
  if (!found) return [];
  const solution = board.fragment(firstStop);
  if (most === 1) return [solution];
  search.known = board.lines.slice();
  const another = search.next(budget);
  if (another === undefined) return undefined;
  return another ? [solution, board.fragment(firstStop)] : [solution];
}

function drawn(board: EdgeBoard, edge: number): boolean {
  const [cell, way] = board.wayOfEdge(edge);
  if (!(board.open[cell] & way) || !mayJoin(board, cell, board.next(cell, way))) return false;
  board.draw(cell, way);
  return true;
}
