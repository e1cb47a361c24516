import { LARGEST_SIDE } from '../../../logic/grid.ts';
import { checked, checkOrder } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { solve } from './clearing.ts';
import { generate } from './generate.ts';
import { grade } from './ladder.ts';
import { puzzleSchema } from './schema.ts';
import { format, parse } from './text.ts';
import type { Puzzle, Solution } from './types.ts';

const SMALLEST_ORDER = 3;

const admit = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

export const arrowEscape: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SMALLEST_ORDER, LARGEST_SIDE)),
  solve: (puzzle) => solve(admit(puzzle)),
  grade: (puzzle) => grade(admit(puzzle)),
  parse,
  format: (puzzle) => format(admit(puzzle)),
};
