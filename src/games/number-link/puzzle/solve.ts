import { cellCount, cellsOfEdge, columnOf, edgeBetween, rowOf } from '../../../logic/grid.ts';
import { SearchLimitError, type Solved } from '../../../logic/puzzle.ts';
import { Inquiry } from './inquiry.ts';
import { turnForSweep } from './turn.ts';
import type { Puzzle, Solution } from './types.ts';

/** No one method suits every board, so each gets a short turn before any gets a long one. */
const TURNS = [15_000, 1_000_000];
/** Steps are dearer on a board with more cells than this, so it gets fewer of them. */
const FULL_TURN_CELLS = 400;
/** A step of routing or wriggling takes a small part of the time of a step of search. */
const MOVES_PER_STEP = 8;

/** Counts solutions. Given `lines`, it looks for just one, which uses all of those edges. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  if (puzzle.fill && !coloursBalance(puzzle)) return { count: 0, solution: undefined };
  const { board, place } = turnForSweep(puzzle);
  const kept = lines
    .map((edge) => cellsOfEdge(puzzle, edge))
    .map(([a, b]) => edgeBetween(board, place(a), place(b)));
  const inquiry = new Inquiry(board, kept);
  const searchSteps = (turn: number): number =>
    Math.floor(turn * Math.min(1, FULL_TURN_CELLS / cellCount(puzzle)));
  const settled = TURNS.some((turn) => {
    const steps = searchSteps(turn);
    return (
      inquiry.listTautJoins(steps) ||
      inquiry.listTautFills(steps / 4) ||
      inquiry.rework(steps / 4) ||
      inquiry.improvise(turn * MOVES_PER_STEP) ||
      inquiry.listAll(steps)
    );
  });
  if (!settled) throw new SearchLimitError(searchSteps(TURNS[TURNS.length - 1]));
  const [first, second] = inquiry.solutions.values();
  const origins = new Int16Array(cellCount(puzzle));
  origins.forEach((_, cell) => (origins[place(cell)] = cell));
  return {
    count: second ? 2 : first ? 1 : 0,
    solution: first?.map((path) => path.map((cell) => origins[cell])),
  };
}

/** On a chequerboard, a path has one more cell of a colour only if both its ends are of that colour. */
function coloursBalance(puzzle: Puzzle): boolean {
  const light = puzzle.pairs
    .flat()
    .filter((cell) => (columnOf(puzzle, cell) + rowOf(puzzle, cell)) % 2 === 0);
  return light.length - puzzle.pairs.length === cellCount(puzzle) % 2;
}
