import { PuzzleError } from '../../../logic/errors.ts';
import { LARGEST_SIDE } from '../../../logic/grid.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder, validated } from '../../../logic/validate.ts';
import { errorMessages } from '../messages/errors.ts';
import { solve } from './clearing.ts';
import { generate } from './generate.ts';
import { grade } from './grade.ts';
import { puzzleSchema } from './schema.ts';
import { format, parse } from './text.ts';
import type { Puzzle, Solution } from './types.ts';

const SMALLEST_SIDE = 3;

const valid = (puzzle: Puzzle): Puzzle => validated(puzzleSchema, puzzle, 'puzzle');

export const arrowEscape: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SMALLEST_SIDE, LARGEST_SIDE)),
  solve: (puzzle) => solve(valid(puzzle)),
  findSolution: (puzzle) => solve(valid(puzzle)).solution,
  grade(puzzle) {
    const measured = grade(valid(puzzle));
    if (measured === undefined) throw new PuzzleError(errorMessages.stuck);
    return measured;
  },
  parse,
  format: (puzzle) => format(valid(puzzle)),
};
