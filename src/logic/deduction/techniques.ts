import { type EdgeBoard, firstWay } from './edge-board.ts';

interface Technique {
  /** A hint's `rule`. */
  name: string;
  /** What one use adds to the grade. */
  weight: number;
}

/** A ban of at most this weight is applied without being explained. */
export const OBVIOUS = 1;

/** A reason, seen at a glance, why no line can run between two neighbouring tips. */
export interface Ban extends Technique {
  /** Must give the same answer from either side. */
  forbids(board: EdgeBoard, cell: number, next: number, way: number): boolean;
  /** The cells to show with it. By default, `next`. */
  cells?(board: EdgeBoard, cell: number, next: number, way: number): number[];
}

/** A reason, seen across the whole board, why a position cannot be finished. */
export interface Contradiction extends Technique {
  /** The cells that show it, if it is there. */
  find(board: EdgeBoard): number[] | undefined;
}

/** The techniques that solve one game. */
export interface TechniqueSet {
  /** Easiest first, starting with `LOOP`. */
  bans: Ban[];
  contradictions: Contradiction[];
}

/** A disproved assumption: that a path does (`taken`), or does not, leave `cell` by `way`. */
export interface Refutation {
  cell: number;
  way: number;
  taken: boolean;
  /** The cells that it forces, in order. */
  forced: number[];
  /** The cells that show it to fail. */
  broken: number[];
  /** Undefined for a dead end. */
  contradiction: Contradiction | undefined;
}

/** One use of a technique. Its cross or lines are on the board already. */
export interface Deduction extends Technique {
  /** Only of a look-ahead. */
  refutation?: Refutation;
  focus: number;
  cells: number[];
}

export const LOOP: Ban = {
  name: 'loop',
  weight: 1,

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
