import { listerOf } from './solver/lister.ts';
import { provesOneJoin } from './solver/listing.ts';
import type { Puzzle } from './types.ts';

/** Whether a board of any shape is proved, within `steps`, to have one solution and no join that leaves a cell empty. */
export const hasOneJoin = (puzzle: Puzzle, steps: number): boolean =>
  provesOneJoin(puzzle, listerOf(puzzle), steps);
