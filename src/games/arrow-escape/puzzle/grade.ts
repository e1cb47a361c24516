import { Clearing, type FreeArrow } from './clearing.ts';
import type { Puzzle } from './types.ts';

export type Rule = 'at-the-edge' | 'open-lane' | 'way-cleared' | 'long-lane';

/** How hard each deduction is to spot. */
export const EFFORT: Record<Rule, number> = {
  'at-the-edge': 1,
  'open-lane': 1.5,
  'way-cleared': 2,
  'long-lane': 3,
};

/** A lane of this length cannot be checked at a glance. */
const LONG_LANE = 6;

export function ruleOf({ reach, layer }: Omit<FreeArrow, 'arrow'>): Rule {
  if (reach === 0) return 'at-the-edge';
  if (reach >= LONG_LANE) return 'long-lane';
  return layer === 1 ? 'open-lane' : 'way-cleared';
}

/** The free arrow that is easiest to spot. A tie goes to the last to come free, as the player is looking there. */
export function easiestFreeArrow({ freeArrows }: Clearing): FreeArrow | undefined {
  let easiest: FreeArrow | undefined;
  for (const free of freeArrows)
    if (!easiest || EFFORT[ruleOf(free)] <= EFFORT[ruleOf(easiest)]) easiest = free;

  return easiest;
}

/**
 * Each step costs its deduction's effort, scaled by how few of the remaining arrows are free.
 * Undefined if the board cannot be cleared.
 */
export function grade(puzzle: Puzzle): number | undefined {
  const clearing = new Clearing(puzzle);
  let total = 0;
  for (let left = puzzle.arrows.length; left > 0; left--) {
    const free = easiestFreeArrow(clearing);
    if (!free) return undefined;
    total += EFFORT[ruleOf(free)] * Math.sqrt(left / clearing.freeArrows.size);
    clearing.take(free);
  }
  return Math.round(total * 10) / 10;
}
