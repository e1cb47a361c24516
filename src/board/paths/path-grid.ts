import type { Message } from '../../core/catalogue.ts';
import { cellCount, type Grid } from '../../logic/grid.ts';

/** A puzzle of either path game, in the form that their shared rules and input use. */
export interface PathGrid extends Grid {
  /** The number in each cell, or 0. */
  numbers: number[];
  /** The cells where paths stop, two to a path. A path is read from whichever is listed first. */
  ends: Set<number>;
  /** The edges that have a wall. */
  walls: Set<number>;
  /** Whether every cell must be used. */
  fill: boolean;
  /** Why no path may pass these numbers in this order, if none may. */
  fault(numbers: number[]): Message | undefined;
}

/** Numbers each group of cells, from 1. */
export function numbering(grid: Grid, groups: number[][]): number[] {
  const numbers = Array<number>(cellCount(grid)).fill(0);
  for (const [index, cells] of groups.entries()) for (const cell of cells) numbers[cell] = index + 1;
  return numbers;
}

export const numbersAlong = ({ numbers }: PathGrid, cells: number[]): number[] =>
  cells.map((cell) => numbers[cell]).filter(Boolean);
