import { checkOrder, checked } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { generate, grade, SIDES } from './levels.ts';
import { solve } from './solve.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const sound = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

export const numberLink: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SIDES.min, SIDES.max)),
  solve: (puzzle) => solve(sound(puzzle)),
  grade: (puzzle) => grade(sound(puzzle)),
  parse,
  format: (puzzle) => format(sound(puzzle)),
};
