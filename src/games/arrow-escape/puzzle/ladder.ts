import { PuzzleError } from '../../../logic/puzzle.ts';
import { Clearing, type Exit } from './clearing.ts';
import type { Puzzle } from './types.ts';

export type Rule = 'at-the-edge' | 'open-lane' | 'way-cleared' | 'long-lane';

/** How hard each deduction is to spot. */
const EFFORT: Record<Rule, number> = { 'at-the-edge': 1, 'open-lane': 1.5, 'way-cleared': 2, 'long-lane': 3 };

/** From this length the eye no longer takes in a lane at once, and has to follow it. */
const LONG_LANE = 6;

export function ruleOf({ reach, layer }: Exit): Rule {
  if (reach === 0) return 'at-the-edge';
  if (reach >= LONG_LANE) return 'long-lane';
  return layer === 1 ? 'open-lane' : 'way-cleared';
}

/** The free arrow that is easiest to spot. Of equals it is the last to come free, where the eye already is. */
export function easiestExit({ exits }: Clearing): Exit {
  let easiest: Exit | undefined;
  for (const exit of exits) if (!easiest || EFFORT[ruleOf(exit)] <= EFFORT[ruleOf(easiest)]) easiest = exit;
  if (!easiest) throw new PuzzleError('This board cannot be cleared: no arrow that is left has a way out.');
  return easiest;
}

/** Each step costs its deduction's effort, and more the more blocked arrows there are for each free one. */
export function grade(puzzle: Puzzle): number {
  const clearing = new Clearing(puzzle);
  let total = 0;
  for (let left = puzzle.arrows.length; left > 0; left--) {
    const exit = easiestExit(clearing);
    total += EFFORT[ruleOf(exit)] * Math.sqrt(left / clearing.exits.size);
    clearing.take(exit);
  }
  return Math.round(total * 10) / 10;
}
