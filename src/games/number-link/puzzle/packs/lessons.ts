import { rimWalls } from '../../../../logic/gates.ts';
import type { Shape } from '../../../../logic/shape.ts';
import type { Puzzle } from '../types.ts';
import { couples } from './kinds.ts';

const board = (width: number, height: number, pairs: string, shape: Partial<Shape>): Puzzle => ({
  width,
  height,
  ...shape,
  pairs: couples(pairs),
  fill: true,
});

const gated = (width: number, height: number, pairs: string, rows: number[], columns: number[]): Puzzle =>
  board(width, height, pairs, { wrap: true, walls: rimWalls({ width, height }, rows, columns) });

/** Each pack's first levels. */
export const LESSONS: Record<string, Puzzle[]> = {
  walls: [
    // The ends of pair 1 are neighbours, with a long wall between them.
    board(4, 3, '0-4 8-11', { walls: couples('0-4 1-5 2-6') }),
    // Only one way round the wall leaves room for the others.
    board(4, 4, '9-10 0-13 3-14', { walls: couples('5-6 9-10') }),
    // A path doubles back, although its ends are far apart.
    board(5, 4, '4-15 3-7 14-16', { walls: couples('5-6 10-11') }),
  ],
  shapes: [
    // Each pair takes its own side of the courtyard.
    board(4, 4, '0-15 4-14', { holes: [5, 6, 9, 10] }),
    // Each pair turns one corner of the cross.
    board(4, 4, '1-4 2-7 8-13 11-14', { holes: [0, 3, 12, 15] }),
    // Two paths share each leg of the arch.
    board(5, 5, '2-15 3-19 7-20 13-24', { holes: [0, 4, 17, 22] }),
  ],
  bridges: [
    // Pairs 1 and 2 each have an end at the foot of the bridge.
    board(3, 4, '0-5 2-7 6-8', { bridges: [4] }),
    // A path must come round to meet the bridge straight on.
    board(4, 4, '0-6 3-10 7-8', { bridges: [5] }),
    // One path takes both bridges.
    board(5, 4, '16-19 8-17 0-11 2-9', { bridges: [6, 13] }),
  ],
  warps: [
    // An end of pair 1 is shut in, and stands in the one gate.
    gated(4, 3, '2-4 0-6 8-11', [1], []),
    // A gate from top to bottom.
    gated(4, 4, '3-12 0-10 5-14', [], [1]),
    // Both ways at once.
    gated(4, 4, '3-13 6-15 0-5 9-11', [1], [2]),
  ],
  hexes: [
    // One path arches over the other.
    board(3, 4, '6-8 4-10', { grid: 'hex', holes: [9, 11] }),
    // The long way round is the only one.
    board(3, 4, '1-5 2-7', { grid: 'hex', holes: [9, 11] }),
    // Paths run along all three lines of the grid.
    board(5, 4, '1-5 6-18 7-10 8-16', { grid: 'hex', holes: [15, 17, 19] }),
  ],
  master: [
    // A wall and an outline.
    board(5, 4, '7-19 1-14 5-17', { holes: [0, 4], walls: couples('7-12') }),
    // A bridge and a gate.
    { ...gated(5, 4, '2-15 1-4 6-18', [], [2]), bridges: [8] },
    // Hexagons, with a wall and a courtyard.
    board(5, 4, '5-6 0-18 8-16', { grid: 'hex', holes: [7, 15, 17, 19], walls: couples('5-6 5-11') }),
  ],
};
