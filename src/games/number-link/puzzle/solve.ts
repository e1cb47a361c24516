import { SearchLimitError } from '../../../logic/errors.ts';
import { cellCount, cellsOfEdge, columnOf, edgeBetween, rowOf } from '../../../logic/grid.ts';
import type { Solved } from '../../../logic/puzzle.ts';
import { isPlain } from '../../../logic/shape.ts';
import { Topology } from '../../../logic/topology.ts';
import { searchGraph } from './graph/search.ts';
import { SolutionFinder } from './solution-finder.ts';
import { restoreOrientation } from './read-paths.ts';
import { orientForSweep } from './orient.ts';
import { cellsUsed, type Puzzle, type Solution } from './types.ts';

/** Steps of plain sweep before anything cleverer. */
const QUICK_SEARCH_STEPS = 2000;
/** No one method suits every board, so each gets a short round before any gets a long one. */
const ROUND_STEPS = [15_000, 1_000_000];
/** Steps are slower on a board with more cells than this, so it gets fewer of them. */
const FULL_ROUND_CELLS = 400;
/** A step of routing or perturbing takes a small part of the time of a step of search. */
const MOVES_PER_STEP = 8;

/** Counts solutions. Given `lines`, it looks for just one, which uses all of those edges. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  if (!isPlain(puzzle)) return solveShaped(puzzle, lines);
  if (puzzle.fill && !coloursBalance(puzzle)) return { count: 0, solution: undefined };
  const oriented = orientForSweep(puzzle);
  const { board, place } = oriented;
  const kept = lines
    .map((edge) => cellsOfEdge(puzzle, edge))
    .map(([a, b]) => edgeBetween(board, place(a), place(b)));
  const finder = new SolutionFinder(board, kept);
  const searchSteps = (round: number): number =>
    Math.floor(round * Math.min(1, FULL_ROUND_CELLS / cellCount(puzzle)));
  const most = searchSteps(ROUND_STEPS[ROUND_STEPS.length - 1]);
  const settled =
    finder.quickSearch(QUICK_SEARCH_STEPS) ||
    ROUND_STEPS.some((round) => {
      const steps = searchSteps(round);
      const tryRandomRoutes = (): boolean => finder.tryRandomRoutes(round * MOVES_PER_STEP);
      const reroute = (): boolean => finder.listByRerouting(steps);
      return (
        finder.listTautJoins(steps, most) ||
        finder.listTautFills(steps / 4) ||
        finder.searchPatches(steps / 4) ||
        // Once patches of a solution have yielded no second, a proof is likelier than a find.
        (finder.solutions.length > 0 ? reroute() || tryRandomRoutes() : tryRandomRoutes() || reroute()) ||
        finder.listAll(steps)
      );
    });
  if (!settled) throw new SearchLimitError(most);
  const [first, second] = finder.solutions;
  return { count: second ? 2 : first ? 1 : 0, solution: first && restoreOrientation(oriented, first) };
}

export const findSolution = (puzzle: Puzzle): Solution | undefined => solve(puzzle).solution;

function solveShaped(puzzle: Puzzle, kept: number[]): Solved<Solution> {
  const topology = new Topology(puzzle);
  const steps = ROUND_STEPS[ROUND_STEPS.length - 1];
  const list = (taut: boolean, fill: boolean, enough: (join: Solution) => boolean): boolean =>
    searchGraph(topology, puzzle.pairs, { taut, fill, kept, budget: { steps }, enough });
  const hasGap = (join: Solution): boolean => cellsUsed(join) < topology.area;
  let joins: Solution[] = [];
  const isTight =
    !kept.length && list(true, false, (join) => joins.push(join) > 1 || hasGap(join)) && !joins.some(hasGap);
  if (!isTight) {
    joins = [];
    if (!list(false, puzzle.fill, (join) => joins.push(join) > (kept.length ? 0 : 1)))
      throw new SearchLimitError(steps);
  }
  return { count: joins[1] ? 2 : joins[0] ? 1 : 0, solution: joins[0] };
}

/** On a chequerboard, a path has one more cell of a colour only if both its ends are of that colour. */
function coloursBalance(puzzle: Puzzle): boolean {
  const colourOf = (cell: number): number => (columnOf(puzzle, cell) + rowOf(puzzle, cell)) % 2;
  const surplus = puzzle.pairs.reduce((light, [a, b]) => light + 1 - colourOf(a) - colourOf(b), 0);
  return surplus === cellCount(puzzle) % 2;
}
