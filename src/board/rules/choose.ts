import type { Origin } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import { type Difficulty, type Order, PuzzleError, type PuzzleKit } from '../../logic/puzzle.ts';

/** Undefined for somebody's own board. */
export function orderOf({ setup: { mode, level, size }, seed }: Omit<Origin, 'options'>): Order | undefined {
  if (level) return { level };
  return size ? { width: size, height: size, seed, difficulty: mode as Difficulty } : undefined;
}

/** The board that a run plays. This is the slow part of dealing. */
export function choosePuzzle<Puzzle extends Grid>(
  kit: PuzzleKit<Puzzle, unknown>,
  origin: Omit<Origin, 'options'>,
): Puzzle {
  const order = orderOf(origin);
  return order ? kit.generate(order) : readPuzzle(kit, origin.setup.puzzle!);
}

export function readPuzzle<Puzzle extends Grid>(kit: PuzzleKit<Puzzle, unknown>, text: string): Puzzle {
  const puzzle = kit.parse(text);
  if (kit.solve(puzzle).count === 0) throw new PuzzleError('This board has no solution.');
  return puzzle;
}
