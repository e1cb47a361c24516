import {
  type Change,
  studioMethods,
  withChanges,
  withoutSpare,
} from '../../../board/studio/solving/methods.ts';
import { baseKit } from '../puzzle/base-kit.ts';
import { deadlockOf, whyUnsolvable } from '../puzzle/deadlock.ts';
import { difficultyOf } from '../puzzle/difficulty.ts';
import { Planner } from '../puzzle/planning/planner.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { removeArrowAt, turnArrowAt } from './arrows.ts';

const clears = (puzzle: Puzzle): boolean => !whyUnsolvable(puzzle);

/** Turns one arrow round if that clears the board. Until one does, it takes out the shortest in each deadlock. */
function changesFor(puzzle: Puzzle, hasTime: () => boolean): Change<Puzzle>[] | undefined {
  const changes: Change<Puzzle>[] = [];
  for (let board = puzzle; !clears(board); board = changes.at(-1)!.apply(board)) {
    const stuck = deadlockOf(new Planner(board))
      .chain.map((index) => board.arrows[index])
      .sort((a, b) => a.length - b.length);
    const [turns, removals] = [turnArrowAt, removeArrowAt].map((change) =>
      stuck.map((cells): Change<Puzzle> => ({ cells, apply: (given) => change(given, cells[0]) })),
    );
    const enough = [...turns, ...removals].find(({ apply }) => hasTime() && clears(apply(board)));
    changes.push(enough ?? removals[0]);
  }
  const fewest = withoutSpare(changes, (fewer) => hasTime() && clears(withChanges(puzzle, fewer)));
  return withChanges(puzzle, fewest).arrows.length > 0 ? fewest : undefined;
}

export const methods = studioMethods<Puzzle>({
  solutionsOf(puzzle) {
    const order = baseKit.findSolution(puzzle);
    return order ? [order.map((index) => puzzle.arrows[index])] : [];
  },
  whyUnsolvable,
  difficultyOf,
  changesFor,
});
