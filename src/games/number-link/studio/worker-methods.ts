import { type Change, studioMethods } from '../../../board/studio/solving/methods.ts';
import { freeCellsBeside, pathChanges, type PathSolver } from '../../../board/studio/solving/path-changes.ts';
import { stepsOnlyIn } from '../../../board/studio/solving/steps.ts';
import { boxCellOf } from '../../../logic/shape.ts';
import type { Topology } from '../../../logic/topology.ts';
import { baseKit } from '../puzzle/base-kit.ts';
import { difficultyOf } from '../puzzle/difficulty.ts';
import { solutionsOf } from '../puzzle/solve.ts';
import { isFull } from '../puzzle/solver/listing.ts';
import type { Puzzle } from '../puzzle/types.ts';

/** A larger board has too many places for a new pair to try. */
const MOST_CELLS_TO_GUESS = 200;

function withPair(puzzle: Puzzle, pair: [number, number]): Puzzle {
  const { pairs, labels } = puzzle;
  let label = 1;
  while (labels?.includes(label)) label++;
  return { ...puzzle, pairs: [...pairs, pair], ...(labels && { labels: [...labels, label] }) };
}

/** A board often has too much room, which one more pair in the right place would take. */
function newPairs({ pairs, bridges = [] }: Puzzle, topology: Topology): Change<Puzzle>[] {
  if (topology.area > MOST_CELLS_TO_GUESS) return [];
  const taken = new Set([...pairs.flat(), ...bridges]);
  const free = topology.cells.filter((cell) => !taken.has(boxCellOf(topology.shape, cell)));
  return free.flatMap((b, at) =>
    free
      .slice(0, at)
      .map((a): Change<Puzzle> => ({ cells: [a, b], apply: (given) => withPair(given, [a, b]) })),
  );
}

/** Makes two pairs of one, by cutting its path between `last` and the next cell, `first`. */
const cut = (path: number[], [last, first]: number[]): Change<Puzzle> => ({
  cells: [last, first],
  apply(puzzle) {
    const { pairs } = puzzle;
    const ends = new Set(pairs.flat());
    const start = path.slice(0, path.indexOf(last)).findLast((cell) => ends.has(cell))!;
    const index = pairs.findIndex((pair) => pair.includes(start));
    const end = pairs[index].find((cell) => cell !== start)!;
    return withPair({ ...puzzle, pairs: pairs.with(index, [start, last]) }, [first, end]);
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
  guesses: newPairs,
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
