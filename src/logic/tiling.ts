import type { Point } from '../core/maths.ts';

/**
 * A direction is a number from 0 to 5, clockwise, and adding 3 reverses it. Squares leave out 2 and 5.
 * On hexagons, `RIGHT` leads down as well, and `LEFT` up.
 */
export const [RIGHT, DOWN, DOWN_LEFT, LEFT, UP, UP_RIGHT] = [0, 1, 2, 3, 4, 5];
export const DIRECTION_COUNT = 6;

export const reverse = (direction: number): number => (direction + 3) % DIRECTION_COUNT;

/** One direction of a tiling. `x` and `y` lead from a cell's centre to its neighbour's, which is always 1 away. */
export interface Heading extends Point {
  direction: number;
  name: 'right' | 'down' | 'left' | 'up' | 'downRight' | 'downLeft' | 'upLeft' | 'upRight';
  columns: number;
  /** From an even column, and from an odd one. */
  rows: [number, number];
}

/** How cells lie in a box of columns and rows. */
export interface Tiling {
  /** In the order of their directions. The second half reverses the first. */
  headings: Heading[];
  cellWidth: number;
  columnSpacing: number;
  /** How much lower columns 0, 2, 4… sit. */
  stagger: number;
}

function tiling(
  { cellWidth, columnSpacing, stagger }: Omit<Tiling, 'headings'>,
  steps: [direction: number, name: Heading['name'], columns: number, ...rows: Heading['rows']][],
): Tiling {
  const headings = steps.map(([direction, name, columns, ...rows]) => {
    const y = columns === 0 ? rows[0] : rows[0] - stagger;
    return { direction, name, columns, rows, x: columns * columnSpacing, y };
  });
  return { headings, cellWidth, columnSpacing, stagger };
}

export const SQUARES: Tiling = tiling({ cellWidth: 1, columnSpacing: 1, stagger: 0 }, [
  [RIGHT, 'right', 1, 0, 0],
  [DOWN, 'down', 0, 1, 1],
  [LEFT, 'left', -1, 0, 0],
  [UP, 'up', 0, -1, -1],
]);

export const HEXAGONS: Tiling = tiling(
  { cellWidth: 2 / Math.sqrt(3), columnSpacing: Math.sqrt(3) / 2, stagger: 0.5 },
  [
    [RIGHT, 'downRight', 1, 1, 0],
    [DOWN, 'down', 0, 1, 1],
    [DOWN_LEFT, 'downLeft', -1, 1, 0],
    [LEFT, 'upLeft', -1, 0, -1],
    [UP, 'up', 0, -1, -1],
    [UP_RIGHT, 'upRight', 1, 0, -1],
  ],
);
