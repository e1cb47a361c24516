import { cellAt, cellCount, columnOf, type Grid, rowOf } from '../../../logic/grid.ts';
import type { Marks } from '../../../logic/marks.ts';
import type { Arrow, Puzzle } from './types.ts';

/** Stands for no cell, or no arrow. */
export const NONE = -1;

/** By heading, which is an index into `DIRECTION_NAMES`. */
export const ACROSS = [1, 0, -1, 0];
export const DOWN = [0, 1, 0, -1];

export const headOf = (arrow: Arrow): number => arrow[arrow.length - 1];

export const headingBetween = ({ width }: Grid, from: number, to: number): number =>
  (Math.abs(to - from) === width ? 1 : 0) + (to < from ? 2 : 0);

export const headingOf = (grid: Grid, arrow: Arrow): number =>
  headingBetween(grid, arrow[arrow.length - 2], headOf(arrow));

export const cellBeside = (grid: Grid, cell: number, heading: number): number =>
  cellAt(grid, columnOf(grid, cell) + ACROSS[heading], rowOf(grid, cell) + DOWN[heading]) ?? NONE;

/** The cells ahead of an arrow's head, as far as the edge. */
export function laneOf(grid: Grid, arrow: Arrow): number[] {
  const heading = headingOf(grid, arrow);
  const lane: number[] = [];
  for (let cell = headOf(arrow); (cell = cellBeside(grid, cell, heading)) !== NONE;) lane.push(cell);
  return lane;
}

/** The arrow on each cell, leaving out those that `marks` shows as gone. */
export function ownersOf(puzzle: Puzzle, marks: Marks = []): Int16Array {
  const owners = new Int16Array(cellCount(puzzle)).fill(NONE);
  puzzle.arrows.forEach((arrow, index) => {
    if (!marks[index]) for (const cell of arrow) owners[cell] = index;
  });
  return owners;
}

export interface Obstacle {
  arrow: number;
  cell: number;
  /** The empty cells between it and the head that faces it. */
  gap: number;
}

/** The first thing that an arrow would run into. */
export function obstacleOf(puzzle: Puzzle, owners: Int16Array, index: number): Obstacle | undefined {
  const lane = laneOf(puzzle, puzzle.arrows[index]);
  const gap = lane.findIndex((cell) => owners[cell] !== NONE);
  return gap < 0 ? undefined : { arrow: owners[lane[gap]], cell: lane[gap], gap };
}
