import { coloursBalance } from '../../../logic/deduction/parity.ts';
import { SearchLimitError } from '../../../logic/errors.ts';
import { cellCount } from '../../../logic/grid.ts';
import type { Solved } from '../../../logic/puzzle.ts';
import { Topology } from '../../../logic/topology.ts';
import { SolutionFinder } from './solver/solution-finder.ts';
import { boardOf } from './techniques.ts';
import type { Puzzle, Solution } from './types.ts';

/** Most boards are settled within this many steps, in less time than it takes to plan a longer search. */
const QUICK_STEPS = 2000;
/** No one method suits every board, so each gets a short round before any gets a long one. */
const ROUND_STEPS = [15_000, 1_000_000];
/** Steps are slower on a board with more cells than this, so it gets fewer of them. */
const FULL_ROUND_CELLS = 400;

/** Counts solutions. Given `lines`, it looks for just one, which uses all of those edges. */
export function solve(puzzle: Puzzle, lines: number[] = []): Solved<Solution> {
  const [first, second] =
    lines.length > 0 ? solutionsOf(puzzle, 1, cellsOfLines(puzzle, lines)) : solutionsOf(puzzle, 2);
  return { count: second ? 2 : first ? 1 : 0, solution: first };
}

/** One solution, with no proof that it is the only one. */
export const findSolution = (puzzle: Puzzle): Solution | undefined => solutionsOf(puzzle, 1)[0];

function cellsOfLines(puzzle: Puzzle, lines: number[]): number[][] {
  const topology = new Topology(puzzle);
  return lines.map((edge) => topology.cellsOfEdge(edge));
}

/** As many as are `wanted`, or else all that there are. */
export function solutionsOf(puzzle: Puzzle, wanted: number, kept: number[][] = []): Solution[] {
  const finder = new SolutionFinder(puzzle, wanted, kept);
  const rounds = ROUND_STEPS.map((steps) =>
    Math.floor(steps * Math.min(1, FULL_ROUND_CELLS / cellCount(puzzle))),
  );
  const most = Math.max(...rounds);
  const settled =
    // A quick proof finds the solution as well, so only a search for one gains by assuming more first.
    (wanted === 1 && finder.assumePublished(QUICK_STEPS)) ||
    finder.quickSearch(QUICK_STEPS) ||
    (puzzle.fill && !coloursBalance(boardOf(puzzle))) ||
    rounds.some((steps, round) => {
      const route = (): boolean => finder.tryRandomRoutes(ROUND_STEPS[round]);
      const reroute = (): boolean => finder.listByRerouting(steps);
      return (
        finder.assumePublished(steps / 4) ||
        finder.listTautJoins(steps, most) ||
        finder.searchPatches(steps / 4) ||
        // Once patches of a solution have yielded no second, a proof is likelier than a find.
        (finder.solutions.length > 0 ? reroute() || route() : route() || reroute()) ||
        finder.listAll(steps)
      );
    });
  if (!settled) throw new SearchLimitError(most);
  return finder.solutions;
}
