import { cellCount, cellsOfEdge, columnOf, edgeBetween, rowOf } from '../../../logic/grid.ts';
import { SearchLimitError, type Solved } from '../../../logic/puzzle.ts';
import { Inquiry } from './inquiry.ts';
import { turnBack } from './paths.ts';
import { turnForSweep } from './turn.ts';
import type { Puzzle, Solution } from './types.ts';

/** Steps of plain sweep before anything cleverer. */
const GLANCE = 2000;
/** No one method suits every board, so each gets a short turn before any gets a long one. */
const TURNS = [15_000, 1_000_000];
/** Steps are dearer on a board with more cells than this, so it gets fewer of them. */
const FULL_TURN_CELLS = 400;
/** A step of routing or wriggling takes a small part of the time of a step of search. */
const MOVES_PER_STEP = 8;

/** Counts solutions. Given `lines`, it looks for just one, which uses all of those edges. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  if (puzzle.fill && !coloursBalance(puzzle)) return { count: 0, solution: undefined };
  const turned = turnForSweep(puzzle);
  const { board, place } = turned;
  const kept = lines
    .map((edge) => cellsOfEdge(puzzle, edge))
    .map(([a, b]) => edgeBetween(board, place(a), place(b)));
  const inquiry = new Inquiry(board, kept);
  const searchSteps = (turn: number): number =>
    Math.floor(turn * Math.min(1, FULL_TURN_CELLS / cellCount(puzzle)));
  const most = searchSteps(TURNS[TURNS.length - 1]);
  const settled =
    inquiry.glance(GLANCE) ||
    TURNS.some((turn) => {
      const steps = searchSteps(turn);
      const improvise = (): boolean => inquiry.improvise(turn * MOVES_PER_STEP);
      const reroute = (): boolean => inquiry.listByRerouting(steps);
      return (
        inquiry.listTautJoins(steps, most) ||
        inquiry.listTautFills(steps / 4) ||
        inquiry.rework(steps / 4) ||
        // Once patches of a solution have yielded no second, a proof is likelier than a find.
        (inquiry.solutions.length > 0 ? reroute() || improvise() : improvise() || reroute()) ||
        inquiry.listAll(steps)
      );
    });
  if (!settled) throw new SearchLimitError(most);
  const [first, second] = inquiry.solutions;
  return { count: second ? 2 : first ? 1 : 0, solution: first && turnBack(turned, first) };
}

/** On a chequerboard, a path has one more cell of a colour only if both its ends are of that colour. */
function coloursBalance(puzzle: Puzzle): boolean {
  const colourOf = (cell: number): number => (columnOf(puzzle, cell) + rowOf(puzzle, cell)) % 2;
  const surplus = puzzle.pairs.reduce((light, [a, b]) => light + 1 - colourOf(a) - colourOf(b), 0);
  return surplus === cellCount(puzzle) % 2;
}
