import { rimWalls } from '../../../../logic/gates.ts';
import type { Grid } from '../../../../logic/grid.ts';
import type { Puzzle } from '../types.ts';

const gated = (
  grid: Grid,
  rows: number[],
  columns: number[],
  stops: number[],
  walls: Puzzle['walls'] = [],
): Puzzle => ({
  ...grid,
  wrap: true,
  stops,
  walls: [...rimWalls(grid, rows, columns), ...walls],
});

/** Each pack's first levels. */
export const LESSONS: Record<string, Puzzle[]> = {
  shapes: [
    // The only way is round the courtyard.
    { width: 4, height: 4, holes: [5, 6, 9, 10], stops: [0, 3, 15, 4], walls: [] },
    // Each arm of the cross is filled on the way past.
    { width: 4, height: 4, holes: [0, 3, 12, 15], stops: [1, 7, 13, 5], walls: [] },
    // A leg of the arch needs a way in and a way out.
    { width: 5, height: 4, holes: [12, 17], stops: [0, 10, 1], walls: [] },
  ],
  warps: [
    // A wall parts the two halves, and stops 2 and 3 stand in the one gate.
    gated(
      { width: 4, height: 3 },
      [1],
      [],
      [0, 4, 7, 11],
      [
        [1, 2],
        [5, 6],
        [9, 10],
      ],
    ),
    // A gate from top to bottom, with stop 2 in it.
    gated({ width: 3, height: 4 }, [], [1], [11, 1, 6, 4, 0]),
    // Both ways at once, and no stop shows where.
    gated({ width: 4, height: 4 }, [1], [2], [0, 10, 12, 3, 11]),
  ],
  hexes: [
    // Round one cell's six neighbours, and into it.
    { width: 3, height: 3, grid: 'hex', holes: [6, 8], stops: [1, 5, 3, 4], walls: [] },
    // The short way from each stop to the next leaves cells empty.
    { width: 3, height: 4, grid: 'hex', holes: [9, 11], stops: [3, 5, 0, 7], walls: [] },
    // Sharp turns, round a courtyard.
    { width: 5, height: 4, grid: 'hex', holes: [7, 15, 17, 19], stops: [10, 1, 16, 2, 18], walls: [] },
  ],
};
