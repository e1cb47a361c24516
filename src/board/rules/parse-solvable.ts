import { PuzzleError } from '../../logic/errors.ts';
import { puzzleErrors } from '../../logic/messages/errors.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';

export function parseSolvable<Puzzle>(kit: PuzzleKit<Puzzle, unknown>, text: string): Puzzle {
  const puzzle = kit.parse(text);
  const cause = kit.whyUnsolvable?.(puzzle);
  if (cause) throw new PuzzleError(cause.reason);
  if (!kit.findSolution(puzzle)) throw new PuzzleError(puzzleErrors.noSolution);
  return puzzle;
}
