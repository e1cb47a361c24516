import { cellAt, cellCount, columnOf, type Grid, rowOf } from '../../../logic/grid.ts';
import { type Marks, OPEN } from '../../../logic/marks.ts';
import { hasSwitches, piecesOf } from './pieces.ts';
import type { Arrow, Gate, Mirror, Puzzle } from './types.ts';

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

/** The cells after `start`, by way of any mirrors, as far as the edge or until the route would repeat. */
export function routeFrom(puzzle: Puzzle, start: number, firstHeading: number): number[] {
  const pieces = piecesOf(puzzle);
  const route: number[] = [];
  let heading = firstHeading;
  for (let cell = start; (cell = cellBeside(puzzle, cell, heading)) !== NONE;) {
    route.push(cell);
    heading = headingAfter(pieces[cell], heading);
    if (cell === start && heading === firstHeading) break;
  }
  return route;
}

export const headingAfter = (piece: Mirror | Gate | undefined, heading: number): number =>
  piece && 'slant' in piece ? heading ^ (piece.slant === '/' ? 3 : 1) : heading;

/** The cells that an arrow's head must cross to leave. */
export const laneOf = (puzzle: Puzzle, arrow: Arrow): number[] =>
  routeFrom(puzzle, headOf(arrow), headingOf(puzzle, arrow));

/** The arrow on each cell, leaving out those that `marks` shows as gone. */
export function ownersOf(puzzle: Puzzle, marks: Marks = []): Int16Array {
  const owners = new Int16Array(cellCount(puzzle)).fill(NONE);
  puzzle.arrows.forEach((arrow, index) => {
    if (!marks[index]) for (const cell of arrow) owners[cell] = index;
  });
  return owners;
}

/** Each key that has left has flipped the gate once. */
export const isShut = ({ arrows, keys = [] }: Puzzle, owners: Int16Array, gate: Gate): boolean =>
  keys.reduce(
    (shut, { arrow, symbol }) => shut !== (symbol === gate.symbol && owners[arrows[arrow][0]] === NONE),
    !gate.open,
  );

export interface Obstacle {
  /** `NONE` for a gate. */
  arrow: number;
  gate?: Gate;
  cell: number;
  /** The cells between it and the head that faces it. */
  gap: number;
}

/** The first thing that an arrow would run into. */
export function obstacleOf(puzzle: Puzzle, owners: Int16Array, index: number): Obstacle | undefined {
  const pieces = piecesOf(puzzle);
  for (const [gap, cell] of laneOf(puzzle, puzzle.arrows[index]).entries()) {
    const piece = pieces[cell];
    if (owners[cell] !== NONE) return { arrow: owners[cell], cell, gap };
    if (piece && 'symbol' in piece && isShut(puzzle, owners, piece))
      return { arrow: NONE, gate: piece, cell, gap };
  }
  return undefined;
}

/** The first arrow that can leave, or `NONE`. */
export function firstFreeArrow(puzzle: Puzzle, marks: Marks): number {
  const owners = ownersOf(puzzle, marks);
  return marks.findIndex((gone, index) => !gone && !obstacleOf(puzzle, owners, index));
}

/** Switches have left in an order after which no arrow can. */
export const isStranded = (puzzle: Puzzle, marks: Marks): boolean =>
  hasSwitches(puzzle) && marks.includes(OPEN) && firstFreeArrow(puzzle, marks) === NONE;
