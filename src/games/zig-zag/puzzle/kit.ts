import { climb } from '../../../logic/ladder/climb.ts';
import { checked, checkOrder } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { boardOf, LADDER } from './deductions.ts';
import { generate, SIDES } from './generate.ts';
import { solve } from './solve.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const sound = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

export const zigZag: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SIDES.min, SIDES.max)),
  solve: (puzzle) => solve(sound(puzzle)),
  grade: (puzzle) => climb(boardOf(sound(puzzle)), LADDER).grade,
  parse,
  format,
};
