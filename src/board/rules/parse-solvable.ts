import type { Message } from '../../core/catalogue.ts';
import { PuzzleError, SearchLimitError } from '../../logic/errors.ts';
import { puzzleErrors } from '../../logic/messages/errors.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';

/** Few texts say whether their board must be filled, so one that is proved impossible to fill need not be. */
export function parseSolvable<Puzzle>(kit: PuzzleKit<Puzzle, unknown>, text: string): Puzzle {
  const refusalOf = (puzzle: Puzzle): Message | undefined =>
    kit.whyUnsolvable?.(puzzle)?.reason ?? (kit.findSolution(puzzle) ? undefined : puzzleErrors.noSolution);

  const puzzle = kit.parse(text);
  const refusal = refusalOf(puzzle);
  if (!refusal) return puzzle;
  const unfilled = kit.withoutFill?.(puzzle);
  if (!unfilled) throw new PuzzleError(refusal);
  try {
    const unjoinable = refusalOf(unfilled);
    if (unjoinable) throw new PuzzleError(unjoinable);
    return unfilled;
  } catch (error) {
    // Why it cannot be filled says more than that a search gave up.
    throw error instanceof SearchLimitError ? new PuzzleError(refusal) : error;
  }
}
