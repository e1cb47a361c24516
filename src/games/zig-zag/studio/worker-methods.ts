import { type Change, studioMethods } from '../../../board/studio/solving/methods.ts';
import { freeCellsBeside, pathChanges, type PathSolver } from '../../../board/studio/solving/path-changes.ts';
import { baseKit } from '../puzzle/base-kit.ts';
import { difficultyOf } from '../puzzle/difficulty.ts';
import { solutionsOf } from '../puzzle/solve.ts';
import type { Puzzle, Solution } from '../puzzle/types.ts';

/** By cell: how many stops the path has passed by then. */
function legsOf({ stops }: Puzzle, path: Solution): number[] {
  const legs: number[] = [];
  let passed = 0;
  for (const cell of path) legs[cell] = cell === stops[passed] ? ++passed : passed;
  return legs;
}

const changeStops = (cells: number[], change: (stops: number[]) => number[]): Change<Puzzle> => ({
  cells,
  apply: (puzzle) => ({ ...puzzle, stops: change(puzzle.stops) }),
});

const solver: PathSolver<Puzzle> = {
  solutionsOf: (puzzle) => solutionsOf(puzzle, 2).map((path) => [path]),
  whyUnsolvable: baseKit.whyUnsolvable,
  /** A stop where the rival passes between two other stops. */
  numberClues(puzzle, [kept], [rival]) {
    const [keptLegs, rivalLegs] = [legsOf(puzzle, kept), legsOf(puzzle, rival)];
    return kept
      .filter((cell) => keptLegs[cell] !== rivalLegs[cell])
      .map((added) =>
        changeStops([added], (stops) => kept.filter((cell) => cell === added || stops.includes(cell))),
      );
  },
  numberRepairs: ({ stops }, topology) => [
    ...stops.flatMap((from, index) =>
      freeCellsBeside(topology, from, stops).map((to) =>
        changeStops([from, to], (all) => all.with(index, to)),
      ),
    ),
    ...(stops.length > 2 ? stops : []).map((cell, index) =>
      changeStops([cell], (all) => all.toSpliced(index, 1)),
    ),
  ],
};

export const methods = studioMethods({ ...solver, difficultyOf, changesFor: pathChanges(solver) });
