import type { Message } from '../core/catalogue.ts';
import type { Grid } from './grid.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Within a rules version, the same order always gives the same puzzle. */
export type Order = { pack?: string } & (
  { level: number } | (Grid & { seed: string; difficulty?: Difficulty })
);

export interface Solved<Solution> {
  /** 2 stands for several. */
  count: 0 | 1 | 2;
  solution: Solution | undefined;
}

/** Why a board has no solution, and a cell that shows it. */
export interface Cause {
  cell: number;
  reason: Message;
}

/** What `pocket-arcade/puzzles` offers for each game. */
export interface PuzzleKit<Puzzle, Solution> {
  generate: (order: Order) => Puzzle;
  /** Throws `SearchLimitError` past its step budget. */
  solve: (puzzle: Puzzle) => Solved<Solution>;
  /** One solution, with no proof that it is the only one, or undefined if there is none. Throws as `solve` does. */
  findSolution: (puzzle: Puzzle) => Solution | undefined;
  /** Finds only a cause that needs no search, so a board may have none and still no solution. */
  whyUnsolvable?: (puzzle: Puzzle) => Cause | undefined;
  /** The same board, on which cells may stay empty. Undefined if they already may. */
  withoutFill?: (puzzle: Puzzle) => Puzzle | undefined;
  /** Rises with how hard a person finds it. */
  grade: (puzzle: Puzzle) => number;
  /** Throws `PuzzleError`, also if the text holds several boards. */
  parse: (text: string) => Puzzle;
  /** The text of each board in a text, for `parse`. */
  split: (text: string) => string[];
  format: (puzzle: Puzzle) => string;
}
