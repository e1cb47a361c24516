import type { Grid } from '../../../logic/grid.ts';

/** Its cells from tail to head. It points along its last step. */
export type Arrow = number[];

export interface Puzzle extends Grid {
  arrows: Arrow[];
}

/** Arrow indices, in an order that clears the board. */
export type Solution = number[];

/** The side of the first level, and of the largest. */
export const SIZES = { min: 5, max: 30 };
