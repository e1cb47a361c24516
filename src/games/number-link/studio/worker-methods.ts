import { type Change, studioMethods } from '../../../board/studio/solving/methods.ts';
import { freeCellsBeside, pathChanges, type PathSolver } from '../../../board/studio/solving/path-changes.ts';
import { stepsOnlyIn } from '../../../board/studio/solving/steps.ts';
import { baseKit } from '../puzzle/base-kit.ts';
import { difficultyOf } from '../puzzle/difficulty.ts';
import { solutionsOf } from '../puzzle/solve.ts';
import { isFull } from '../puzzle/solver/listing.ts';
import type { Puzzle } from '../puzzle/types.ts';

/** Makes two pairs of one, by cutting its path between `last` and the next cell, `first`. */
const cut = (path: number[], [last, first]: number[]): Change<Puzzle> => ({
  cells: [last, first],
  apply(puzzle) {
    const { pairs, labels } = puzzle;
    const ends = new Set(pairs.flat());
    const start = path.slice(0, path.indexOf(last)).findLast((cell) => ends.has(cell))!;
    const index = pairs.findIndex((pair) => pair.includes(start));
    const end = pairs[index].find((cell) => cell !== start)!;
    let label = 1;
    while (labels?.includes(label)) label++;
    return {
      ...puzzle,
      pairs: [...pairs.with(index, [start, last]), [first, end]],
      ...(labels && { labels: [...labels, label] }),
    };
  },
});

const moveEnd = (from: number, to: number): Change<Puzzle> => ({
  cells: [from, to],
  apply: (puzzle) => ({
    ...puzzle,
    pairs: puzzle.pairs.map(([a, b]) => [a === from ? to : a, b === from ? to : b]),
  }),
});

const removePair = (cells: number[], index: number): Change<Puzzle> => ({
  cells,
  apply: ({ pairs, labels = pairs.map((_, at) => at + 1), ...rest }) => ({
    ...rest,
    pairs: pairs.toSpliced(index, 1),
    labels: labels.toSpliced(index, 1),
  }),
});

const solver: PathSolver<Puzzle> = {
  solutionsOf: (puzzle) => solutionsOf(puzzle, 2),
  whyUnsolvable: baseKit.whyUnsolvable,
  numberClues({ pairs, bridges = [] }, kept, rival) {
    const taken = new Set([...pairs.flat(), ...bridges]);
    return stepsOnlyIn(kept, rival)
      .filter((step) => !step.some((cell) => taken.has(cell)))
      .map((step) =>
        cut(
          kept.find((path) => path.includes(step[0]))!,
          step,
        ),
      );
  },
  numberRepairs({ pairs }, topology) {
    const ends = pairs.flat();
    return [
      ...ends.flatMap((from) => freeCellsBeside(topology, from, ends).map((to) => moveEnd(from, to))),
      ...(pairs.length > 1 ? pairs.map(removePair) : []),
    ];
  },
};

export const methods = studioMethods({
  ...solver,
  // Grading assumes that the solution fills the board.
  difficultyOf: (puzzle) =>
    puzzle.fill || isFull(puzzle, solutionsOf(puzzle, 1)[0]) ? difficultyOf(puzzle) : undefined,
  changesFor: pathChanges(solver),
});
