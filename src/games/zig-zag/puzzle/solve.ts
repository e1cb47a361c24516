import { cellsOfEdge, columnOf, rowOf } from '../../../logic/grid.ts';
import type { EdgeBoard } from '../../../logic/ladder/board.ts';
import { SearchLimitError, type Solved } from '../../../logic/puzzle.ts';
import { boardOf, mayJoin } from './deductions.ts';
import { Search } from './search.ts';
import type { Puzzle, Solution } from './types.ts';

/** A step is one dead end, and costs time in proportion to the board: the budget is this over its cells. */
const STEP_BUDGET = 40_000_000;

/** Counts the solutions that use every edge in `lines`. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  const board = boardOf(puzzle);
  if (!coloursBalance(board) || !lines.every((edge) => drawn(board, edge)))
    return { count: 0, solution: undefined };
  const search = new Search(board);
  const budget = Math.floor(STEP_BUDGET / board.size);
  const findsAnother = (): boolean => {
    const found = search.next(budget);
    if (found === undefined) throw new SearchLimitError(budget);
    return found;
  };
  if (!findsAnother()) return { count: 0, solution: undefined };
  const solution = board.fragment(puzzle.stops[0]);
  search.known = board.lines.slice();
  return { count: findsAnother() ? 2 : 1, solution };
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
