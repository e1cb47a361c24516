import { PuzzleError } from '../../logic/errors.ts';
import { type BoardOrigin, orderOf } from '../../logic/levels.ts';
import { puzzleErrors } from '../../logic/messages/errors.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';

/** Generates or parses the board that a run plays. This is the slow part of starting one. */
export function choosePuzzle<Puzzle>(kit: PuzzleKit<Puzzle, unknown>, origin: BoardOrigin): Puzzle {
  const order = orderOf(origin);
  return order ? kit.generate(order) : parseSolvable(kit, origin.setup.puzzle!);
}

export function parseSolvable<Puzzle>(kit: PuzzleKit<Puzzle, unknown>, text: string): Puzzle {
  const puzzle = kit.parse(text);
  const cause = kit.whyUnsolvable?.(puzzle);
  if (cause) throw new PuzzleError(cause.reason);
  if (!kit.findSolution(puzzle)) throw new PuzzleError(puzzleErrors.noSolution);
  return puzzle;
}
