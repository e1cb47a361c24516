import { mix } from '../../../core/maths.ts';
import { cellCount } from '../../../logic/grid.ts';
import { climb } from '../../../logic/ladder/climb.ts';
import { type Graded, briefOf, nearest } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { boardOf, ladderOf } from './deductions.ts';
import { generateLayout } from './generate.ts';
import type { Puzzle } from './types.ts';

export const SIDES = { min: 5, max: 14 };

/** Fills an order that has been checked. */
export function generate(order: Order): Puzzle {
  const { width, height, random, challenge } = briefOf(order, SIDES);
  if (challenge === undefined) return generateLayout(width, height, random).puzzle;
  const cells = cellCount({ width, height });
  const candidate = (): Graded<Puzzle> => {
    const { puzzle } = generateLayout(width, height, random);
    const { grade, finished } = climb(boardOf(puzzle), ladderOf(true));
    return finished ? { puzzle, grade } : candidate();
  };
  return nearest(mix(0.2, 1.2, challenge) * cells, Math.ceil(600 / cells), candidate);
}

/** Grades a puzzle that has been checked. */
export function grade(puzzle: Puzzle): number {
  const filled = { ...puzzle, fill: true };
  const asGenerated = climb(boardOf(filled), ladderOf(true));
  // If the rungs that rest on uniqueness lead nowhere, they may not hold on this board.
  return asGenerated.finished ? asGenerated.grade : climb(boardOf(filled), ladderOf(false)).grade;
}
