import { mix } from '../../../core/maths.ts';
import { cellCount } from '../../../logic/grid.ts';
import { climb } from '../../../logic/ladder/climb.ts';
import { type Graded, briefOf, nearest } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { boardOf, ladderOf } from './deductions.ts';
import { generateBoard, recipeFor } from './generate.ts';
import type { Puzzle } from './types.ts';

export const SIDES = { min: 5, max: 14 };
/** The choice among boards ends after this many covers, times their cells. */
const EFFORT = 5000;
/** Climbing to this grade takes as long as making and proving one cover. */
const GRADE_PER_COVER = 40;

/** Fills an order that has been checked. */
export function generate(order: Order): Puzzle {
  const brief = briefOf(order, SIDES);
  const { random, challenge } = brief;
  const recipe = recipeFor(brief, challenge ?? 0);
  if (challenge === undefined) return generateBoard(recipe, random).puzzle;
  const candidate = (): Graded<Puzzle> => {
    const { puzzle, covers } = generateBoard(recipe, random);
    const { grade, finished } = climb(boardOf(puzzle), ladderOf(true));
    return finished ? { puzzle, grade, cost: covers + grade / GRADE_PER_COVER } : candidate();
  };
  const cells = cellCount(brief);
  // At any size, about one board in ten lies beyond each of these grades.
  const [easy, expert] = [0.18 * cells, 1.3 * cells - 18];
  return nearest(mix(easy, expert, challenge), EFFORT / cells, candidate);
}
