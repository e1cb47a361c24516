import { climb } from '../../../logic/ladder/climb.ts';
import { checkOrder, checked } from '../../../logic/order.ts';
import type { PuzzleKit } from '../../../logic/puzzle.ts';
import { boardOf, ladderOf } from './deductions.ts';
import { generate, SIDES } from './levels.ts';
import { solve } from './solve.ts';
import { format, parse } from './text.ts';
import { type Puzzle, puzzleSchema, type Solution } from './types.ts';

const sound = (puzzle: Puzzle): Puzzle => checked(puzzleSchema, puzzle, 'puzzle');

function grade(puzzle: Puzzle): number {
  const filled = { ...puzzle, fill: true };
  const asGenerated = climb(boardOf(filled), ladderOf(true));
  // If the rungs that rest on uniqueness lead nowhere, they may not hold on this board.
  return asGenerated.finished ? asGenerated.grade : climb(boardOf(filled), ladderOf(false)).grade;
}

export const numberLink: PuzzleKit<Puzzle, Solution> = {
  generate: (order) => generate(checkOrder(order, SIDES.min, SIDES.max)),
  solve: (puzzle) => solve(sound(puzzle)),
  grade: (puzzle) => grade(sound(puzzle)),
  parse,
  format: (puzzle) => format(sound(puzzle)),
};
