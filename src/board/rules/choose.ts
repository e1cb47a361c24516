import type { Origin } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import { type Difficulty, PuzzleError, type PuzzleKit } from '../../logic/puzzle.ts';

/** The board that a run plays. This is the slow part of dealing. */
export function choosePuzzle<Puzzle extends Grid>(
  kit: PuzzleKit<Puzzle, unknown>,
  { setup: { mode, level, size, puzzle: text }, seed }: Omit<Origin, 'options'>,
): Puzzle {
  if (level) return kit.generate({ level });
  if (size) return kit.generate({ width: size, height: size, seed, difficulty: mode as Difficulty });
  return readPuzzle(kit, text!);
}

export function readPuzzle<Puzzle extends Grid>(kit: PuzzleKit<Puzzle, unknown>, text: string): Puzzle {
  const puzzle = kit.parse(text);
  if (kit.solve(puzzle).count === 0) throw new PuzzleError('This board has no solution.');
  return puzzle;
}
