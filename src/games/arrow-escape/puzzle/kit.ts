import { checked } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { solve } from './clearing.ts';
import { generate } from './generate.ts';
import { grade } from './ladder.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const admit = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

export const arrowEscape: PuzzleKit<Puzzle, Solution> = {
  generate,
  solve: (puzzle) => solve(admit(puzzle)),
  grade: (puzzle) => grade(admit(puzzle)),
  parse,
  format: (puzzle) => format(admit(puzzle)),
};
