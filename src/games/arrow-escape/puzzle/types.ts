import type { Grid } from '../../../logic/grid.ts';

/** Its cells from tail to head. It points along its last step. */
export type Arrow = number[];

/** Turns a lane by a right angle, from either side. */
export interface Mirror {
  cell: number;
  slant: '/' | '\\';
}

/** Blocks every lane through its cell while it is shut. */
export interface Gate {
  cell: number;
  /** An index into `SYMBOLS`. */
  symbol: number;
  /** It starts open. */
  open?: boolean;
}

/** Once this arrow has left, every gate with its symbol flips: a shut one opens, and an open one shuts. */
export interface Key {
  arrow: number;
  symbol: number;
}

/** Mirrors and gates have their cells to themselves, and never leave. */
export interface Puzzle extends Grid {
  arrows: Arrow[];
  mirrors?: Mirror[];
  gates?: Gate[];
  keys?: Key[];
}

export const SYMBOLS = ['circle', 'triangle', 'square', 'star'];

/** Arrow indices, in an order that clears the board. */
export type Solution = number[];

/** The side of the first level, and of the largest. */
export const SIZES = { min: 5, max: 30 };
