import { deduceAll } from '../../../logic/deduction/deduce.ts';
import { plainCause } from '../../../logic/deduction/plain-cause.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { validated } from '../../../logic/validate.ts';
import { generate } from './generate.ts';
import { findSolution, solve } from './solve.ts';
import { boardOf, techniquesOf } from './techniques.ts';
import { format, parse, split } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const valid = (puzzle: Puzzle): Puzzle => validated(puzzleSchema, puzzle, 'puzzle');

function grade(puzzle: Puzzle): number {
  const filled = { ...puzzle, fill: true };
  const asGenerated = deduceAll(boardOf(filled), techniquesOf(true));
  // If the techniques that assume a unique solution lead nowhere, they may not hold on this board.
  return asGenerated.finished ? asGenerated.grade : deduceAll(boardOf(filled), techniquesOf(false)).grade;
}

/** The kit without the packs' generator, which the worker loads apart. Its `generate` needs a valid order. */
export const baseKit: PuzzleKit<Puzzle, Solution> = {
  generate,
  solve: (puzzle) => solve(valid(puzzle)),
  findSolution: (puzzle) => findSolution(valid(puzzle)),
  whyUnsolvable: (puzzle) => plainCause(boardOf(valid(puzzle)), (a, b) => a === b),
  withoutFill: (puzzle) => (valid(puzzle).fill ? { ...puzzle, fill: false } : undefined),
  grade: (puzzle) => grade(valid(puzzle)),
  parse,
  split,
  format: (puzzle) => format(valid(puzzle)),
};
