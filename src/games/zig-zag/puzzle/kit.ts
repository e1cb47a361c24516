import { climb } from '../../../logic/ladder/climb.ts';
import { checked } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { boardOf, LADDER } from './deductions.ts';
import { generate } from './generate.ts';
import { solve } from './solve.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const sound = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

export const zigZag: PuzzleKit<Puzzle, Solution> = {
  generate,
  solve: (puzzle) => solve(sound(puzzle)),
  grade: (puzzle) => climb(boardOf(sound(puzzle)), LADDER).grade,
  parse,
  format,
};
