import { listerOf } from './solver/lister.ts';
import { type Budget, provesOneJoin } from './solver/listing.ts';
import type { Puzzle } from './types.ts';

/** Whether a board of any shape is proved, within the budget, to have one solution and no join that leaves a cell empty. */
export const hasOneJoin = (puzzle: Puzzle, budget: Budget): boolean =>
  provesOneJoin(puzzle, listerOf(puzzle), budget);
