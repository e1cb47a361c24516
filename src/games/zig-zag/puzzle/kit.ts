import { deduceAll } from '../../../logic/deduction/deduce.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder, validated } from '../../../logic/validate.ts';
import { generate, SIZES } from './generate.ts';
import { solve } from './solve.ts';
import { boardOf, TECHNIQUES } from './techniques.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const valid = (puzzle: Puzzle): Puzzle => validated(puzzleSchema, puzzle, 'puzzle');

export const zigZag: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SIZES.min, SIZES.max)),
  solve: (puzzle) => solve(valid(puzzle)),
  findSolution: (puzzle) => solve(valid(puzzle)).solution,
  grade: (puzzle) => deduceAll(boardOf(valid(puzzle)), TECHNIQUES).grade,
  parse,
  format,
};
