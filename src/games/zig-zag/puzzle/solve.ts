import { cellsOfEdge, columnOf, rowOf } from '../../../logic/grid.ts';
import type { EdgeBoard } from '../../../logic/ladder/board.ts';
import { climb } from '../../../logic/ladder/climb.ts';
import { SearchLimitError, type Solved } from '../../../logic/puzzle.ts';
import { boardOf, mayJoin, SILENT_LADDER } from './deductions.ts';
import { Search } from './search.ts';
import type { Puzzle, Solution } from './types.ts';

/** A step is one dead end, and costs time in proportion to the board: the budget is this over its cells. */
const STEP_BUDGET = 40_000_000;
/** On a board with more cells than this, the ladder would make a refusal slow. */
const LADDER_CELLS = 900;
/** Nearly every board is decided within this many dead ends, sooner than the ladder could start on it. */
const FIRST_TRY = 1000;

/** Counts the solutions that use every edge in `lines`. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  const board = boardOf(puzzle);
  if (!coloursBalance(board) || !lines.every((edge) => drawn(board, edge)))
    return { count: 0, solution: undefined };
  const start = board.state.slice();
  const quick = countOn(board, puzzle.stops[0], FIRST_TRY);
  if (quick) return quick;

  // Guessing can lose itself on a board that the ladder finishes, and no level may ever be refused.
  board.state.set(start);
  if (board.size <= LADDER_CELLS) climb(board, SILENT_LADDER);
  const budget = Math.floor(STEP_BUDGET / board.size);
  const solved = countOn(board, puzzle.stops[0], budget);
  if (!solved) throw new SearchLimitError(budget);
  return solved;
}

/** Undefined past `budget` dead ends. */
function countOn(board: EdgeBoard, firstStop: number, budget: number): Solved<Solution> | undefined {
  const search = new Search(board);
  const found = search.next(budget);
  if (found === undefined) return undefined;
  if (!found) return { count: 0, solution: undefined };
  const solution = board.fragment(firstStop);
  search.known = board.lines.slice();
  const rival = search.next(budget);
  return rival === undefined ? undefined : { count: rival ? 2 : 1, solution };
}

/** On a chequerboard each line joins a light cell to a dark one, so both colours must need as many. */
const coloursBalance = (board: EdgeBoard): boolean =>
  board.need.reduce(
    (sum, need, cell) => sum + ((columnOf(board, cell) + rowOf(board, cell)) % 2 ? need : -need),
    0,
  ) === 0;

function drawn(board: EdgeBoard, edge: number): boolean {
  const [cell, next] = cellsOfEdge(board, edge);
  const way = board.wayBetween(cell, next);
  if (!(board.open[cell] & way) || !mayJoin(board, cell, next)) return false;
  board.draw(cell, way);
  return true;
}
