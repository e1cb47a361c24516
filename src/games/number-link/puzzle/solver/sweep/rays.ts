// A ray leads from an end straight to the rim. It keeps to the clockwise side of the cells that it passes, and so
// crosses the edges on that side of them.
import { columnOf, type Grid, rowOf } from '../../../../../logic/grid.ts';
import { spotOf } from './spots.ts';

export interface Ray {
  pair: number;
  from: number;
  /** The side of the board that it leads to. */
  heading: number;
  /** The cells that it passes. */
  length: number;
  /** How far clockwise along that side it arrives. */
  along: number;
}

/**
 * A ray for each end, in order round the rim. Each passes the fewest cells below the `settled` rows. The cells that
 * it passes would all choose the same heading, so no two rays cross.
 */
export function castRays(grid: Grid, pairs: number[][], settled: number): Ray[] {
  const rayFrom = (cell: number, pair: number): Ray => {
    const [left, up] = [columnOf(grid, cell), rowOf(grid, cell)];
    const [right, down] = [grid.width - 1 - left, grid.height - 1 - up];
    const heading = [right, down, left, up - settled].indexOf(Math.min(right, down, left, up - settled));
    const lengths = [right, down, left, up];
    const from = spotOf(grid.width, cell);
    return { pair, from, heading, length: lengths[heading], along: lengths[(heading + 3) & 3] };
  };
  return pairs
    .flatMap((ends, pair) => ends.map((cell) => rayFrom(cell, pair)))
    .sort((a, b) => a.heading - b.heading || a.along - b.along || a.length - b.length);
}
