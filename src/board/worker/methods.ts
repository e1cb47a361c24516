import type { Hinter } from '../../logic/marks.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';
import { parseSolvable } from '../rules/parse-solvable.ts';

/** The slow work of a logic game, which its worker does. */
export interface WorkerMethods<Puzzle> {
  /** Throws if the board cannot be played. */
  parse: (text: string) => Puzzle;
  hint: Hinter<Puzzle>;
  solve: (puzzle: Puzzle) => unknown;
  format: (puzzle: Puzzle) => string;
  /** Returns the canonical form of a text, or throws if it cannot be played. */
  check: (text: string) => string;
  split: (text: string) => string[];
  /** Only loads these methods, so that they still work offline. */
  preload: () => void;
}

export const workerMethods = <Puzzle>(
  kit: PuzzleKit<Puzzle, unknown>,
  hint: Hinter<Puzzle>,
): WorkerMethods<Puzzle> => ({
  parse: (text) => parseSolvable(kit, text),
  hint,
  solve: kit.findSolution,
  format: kit.format,
  check: (text) => kit.format(parseSolvable(kit, text)),
  split: kit.split,
  preload: () => {},
});
