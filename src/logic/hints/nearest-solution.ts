import { PuzzleError, SearchLimitError } from '../errors.ts';
import { puzzleErrors } from '../messages/errors.ts';
import type { Solved } from '../puzzle.ts';
import type { Shape } from '../shape.ts';
import { Topology } from '../topology.ts';

/** A solution is a list of paths. Both throw `SearchLimitError` past their step budget. */
export interface PathSolver<Puzzle> {
  findSolution(puzzle: Puzzle): number[][] | undefined;
  /** Among the solutions that use every edge in `lines`. */
  solve(puzzle: Puzzle, lines: number[]): Solved<number[][]>;
}

export interface NearestSolution {
  edges: Set<number>;
  /** Whether the search for a solution with all the player's lines finished. */
  proven: boolean;
}

/** Whether `search` ended within its budget. */
function finishes(search: () => void): boolean {
  try {
    search();
    return true;
  } catch (error) {
    if (error instanceof SearchLimitError) return false;
    throw error;
  }
}

/**
 * Returns a function that finds a solution with all of `lines`, or else with as many as it can. If a search runs
 * out of steps, it gives the best so far. A `generated` board is known to have one solution.
 */
export function nearestSolutions<Puzzle extends Shape>(
  solver: PathSolver<Puzzle>,
): (puzzle: Puzzle, lines: number[], generated: boolean) => NearestSolution {
  // The last solution found serves for as long as the player's lines agree with it. Nothing is proved until they do not.
  let cached: { key: string; edges: Set<number>; unique?: boolean } | undefined;

  function edgesOf(puzzle: Puzzle, paths: number[][]): Set<number> {
    const topology = new Topology(puzzle);
    return new Set(paths.flatMap((path) => topology.edgesAlong(path)));
  }

  return (puzzle, lines, generated) => {
    const key = JSON.stringify(puzzle);
    if (cached?.key !== key) {
      const solution = solver.findSolution(puzzle);
      if (!solution) throw new PuzzleError(puzzleErrors.noSolution);
      cached = { key, edges: edgesOf(puzzle, solution) };
    }
    const cache = cached;
    const agrees = (wanted: number[]): boolean => wanted.every((edge) => cache.edges.has(edge));
    const adopt = (wanted: number[]): void => {
      const solution = agrees(wanted) ? undefined : solver.solve(puzzle, wanted).solution;
      if (solution) cache.edges = edgesOf(puzzle, solution);
    };
    if (generated || agrees(lines)) return { edges: cache.edges, proven: true };

    // One proof spares a search for each wrong line.
    if (cache.unique === undefined) {
      cache.unique = false;
      finishes(() => (cache.unique = solver.solve(puzzle, []).count === 1));
    }
    const proven = cache.unique || finishes(() => adopt(lines));
    if (proven && !cache.unique)
      finishes(() =>
        lines.forEach((edge) => adopt([...lines.filter((line) => cache.edges.has(line)), edge])),
      );
    return { edges: cache.edges, proven };
  };
}
