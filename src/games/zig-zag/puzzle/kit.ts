import { deduceAll } from '../../../logic/deduction/deduce.ts';
import { plainCause } from '../../../logic/deduction/plain-cause.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { checkOrder, validated } from '../../../logic/validate.ts';
import { packs } from '../rules/packs.ts';
import { generate, SIZES } from './generate.ts';
import { generatePack } from './packs/generate.ts';
import { findSolution, solve } from './solve.ts';
import { boardOf, TECHNIQUES } from './techniques.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const valid = (puzzle: Puzzle): Puzzle => validated(puzzleSchema, puzzle, 'puzzle');

export const zigZag: PuzzleKit<Puzzle, Solution> = {
  generate(order) {
    const checked = checkOrder(order, SIZES.min, SIZES.max, packs);
    return checked.pack ? generatePack(checked) : generate(checked);
  },
  solve: (puzzle) => solve(valid(puzzle)),
  findSolution: (puzzle) => findSolution(valid(puzzle)),
  whyUnsolvable: (puzzle) => plainCause(boardOf(valid(puzzle)), (a, b) => Math.abs(a - b) === 1),
  grade: (puzzle) => deduceAll(boardOf(valid(puzzle)), TECHNIQUES).grade,
  parse,
  format,
};
