import { type EdgeBoard, firstWay } from './board.ts';

interface Rung {
  name: string;
  /** What one use adds to the grade. */
  weight: number;
}

/** A reason, seen at a glance, why no line can run between two neighbouring tips. */
export interface Ban extends Rung {
  /** Said of a cell that this ban leaves with no choice. */
  sentence: string;
  /** Must give the same answer from either side. */
  forbids(board: EdgeBoard, cell: number, next: number, way: number): boolean;
  /** The cells to show with it. By default, `next`. */
  cells?(board: EdgeBoard, cell: number, next: number, way: number): number[];
}

/** A reason, seen across the whole board, why a position cannot be finished. */
export interface Flaw extends Rung {
  /** Completes "Going left from this cell would ...". */
  outcome: string;
  /** The cells that show it, if it is there. */
  find(board: EdgeBoard): number[] | undefined;
}

/** One game's deductions. */
export interface Ladder {
  /** Easiest first, starting with `LOOP`. */
  bans: Ban[];
  flaws: Flaw[];
  /** The most forced steps that a look-ahead may follow. */
  reach: number;
}

/** One use of a rung. Its cross or lines are on the board already. */
export interface Deduction extends Rung {
  sentence: string;
  focus: number;
  cells: number[];
}

export const LOOP: Ban = {
  name: 'loop',
  weight: 1,
  sentence: 'A path can never close into a loop, which leaves this cell no other way.',
  forbids: ({ mate }, cell, next) => mate[cell] === next,
  cells: (board, cell) => board.fragment(cell),
};

/** The place in `bans` of the easiest one that forbids this way, or -1. */
export function banOn(board: EdgeBoard, bans: Ban[], cell: number, way: number): number {
  const next = board.next(cell, way);
  for (let rank = 0; rank < bans.length; rank++) if (bans[rank].forbids(board, cell, next, way)) return rank;
  return -1;
}

/** The open ways that no ban forbids. */
export function waysLeft(board: EdgeBoard, bans: Ban[], cell: number): number {
  let left = board.open[cell];
  for (let ways = left; ways; ways &= ways - 1) {
    if (banOn(board, bans, cell, firstWay(ways)) >= 0) left ^= firstWay(ways);
  }
  return left;
}
