import type { PuzzleKit, Solved } from '../../../logic/puzzle.ts';
import { validated } from '../../../logic/validate.ts';
import { solve as solvePlain } from './clearing.ts';
import { stuckError, whyUnsolvable } from './deadlock.ts';
import { generate } from './generate.ts';
import { grade as gradePlain } from './grade.ts';
import { hasPieces } from './pieces.ts';
import { Planner } from './planning/planner.ts';
import { grade, stepsOf } from './planning/steps.ts';
import { puzzleSchema } from './schema.ts';
import { format, parse, split } from './text.ts';
import type { Puzzle, Solution } from './types.ts';

const valid = (puzzle: Puzzle): Puzzle => validated(puzzleSchema, puzzle, 'puzzle');

/** Orders that clear a board count as one solution. */
function solve(puzzle: Puzzle): Solved<Solution> {
  if (!hasPieces(puzzle)) return solvePlain(puzzle);
  const solution = stepsOf(new Planner(puzzle))?.map(({ arrow }) => arrow);
  return { count: solution ? 1 : 0, solution };
}

/** The kit without the packs' generators, which the worker loads apart. */
export const baseKit = {
  generate,
  solve: (puzzle) => solve(valid(puzzle)),
  findSolution: (puzzle) => solve(valid(puzzle)).solution,
  whyUnsolvable: (puzzle) => whyUnsolvable(valid(puzzle)),
  grade(unchecked) {
    const puzzle = valid(unchecked);
    const measured = hasPieces(puzzle) ? grade(new Planner(puzzle)) : gradePlain(puzzle);
    if (measured === undefined) throw stuckError(puzzle);
    return measured;
  },
  parse,
  split,
  format: (puzzle) => format(valid(puzzle)),
} satisfies PuzzleKit<Puzzle, Solution>;
