// Where a board's cells lie. World units are the distance between neighbours, from the board's top left corner.
import { distance, type Point } from '../core/maths.ts';
import { cellAt, cellCount, columnOf, type Grid, rowOf } from './grid.ts';
import { type Heading, HEXAGONS, SQUARES, type Tiling } from './tiling.ts';

/** A box of cells, and how it differs from a plain square grid. */
export interface Shape extends Grid {
  /** Cells that are not part of the board. */
  holes?: number[];
  /** Neighbours that no path may step between. */
  walls?: [number, number][];
  /** Cells that one path crosses straight from side to side, and one from top to bottom. */
  bridges?: number[];
  /** Opposite edges are neighbours, unless a wall parts them. */
  wrap?: boolean;
  /** Cells stand in columns, and columns 0, 2, 4… sit half a cell lower. */
  grid?: 'hex';
}

export const tilingOf = ({ grid }: Shape): Tiling => (grid === 'hex' ? HEXAGONS : SQUARES);

/** Whether it is a full square grid, for which there are faster solvers. */
export const isPlain = ({ holes, walls, bridges, wrap, grid }: Shape): boolean =>
  !holes?.length && !walls?.length && !bridges?.length && !wrap && !grid;

/**
 * A bridge holds two paths, so it counts as two cells. The box's own cell is crossed from side to side. Its deck
 * is crossed from top to bottom, and is numbered after all the box's cells. Puzzles and solutions name no deck.
 */
export const countWithDecks = (shape: Shape): number => cellCount(shape) + (shape.bridges?.length ?? 0);

/** The cell itself, or the bridge that a deck lies on. */
export const boxCellOf = (shape: Shape, cell: number): number =>
  cell < cellCount(shape) ? cell : shape.bridges![cell - cellCount(shape)];

/** The next cell of the box in one direction. It takes no notice of holes, walls or wrapping. */
export function stepInBox(grid: Grid, cell: number, { columns, rows }: Heading): number | undefined {
  const column = columnOf(grid, cell);
  return cellAt(grid, column + columns, rowOf(grid, cell) + rows[column % 2]);
}

export function extentOf(shape: Shape): Grid {
  const { cellWidth, columnSpacing, stagger } = tilingOf(shape);
  return { width: cellWidth + (shape.width - 1) * columnSpacing, height: shape.height + stagger };
}

export function centreOf(shape: Shape, cell: number): Point {
  const { cellWidth, columnSpacing, stagger } = tilingOf(shape);
  const boxCell = boxCellOf(shape, cell);
  const column = columnOf(shape, boxCell);
  return {
    x: cellWidth / 2 + column * columnSpacing,
    y: rowOf(shape, boxCell) + 0.5 + (column % 2 === 0 ? stagger : 0),
  };
}

/** The cell of the box that `point` lies in, which may be a hole. */
export function cellAtPoint(shape: Shape, point: Point): number | undefined {
  const { cellWidth, columnSpacing, stagger, headings } = tilingOf(shape);
  const left = Math.floor((point.x - cellWidth / 2) / columnSpacing);
  const [nearest] = [left, left + 1]
    .map((column) => cellAt(shape, column, Math.floor(point.y - (column % 2 === 0 ? stagger : 0))))
    .filter((cell) => cell !== undefined)
    .sort((a, b) => distance(centreOf(shape, a), point) - distance(centreOf(shape, b), point));
  if (nearest === undefined) return undefined;
  const centre = centreOf(shape, nearest);
  return headings.every((heading) => reachAlong(heading, centre, point) <= 0.5) ? nearest : undefined;
}

/** How far `to` lies beyond `from` in one direction. */
export const reachAlong = (heading: Point, from: Point, to: Point): number =>
  heading.x * (to.x - from.x) + heading.y * (to.y - from.y);

/** The direction that points most nearly from one point to another. */
export const headingToward = (shape: Shape, from: Point, to: Point): Heading =>
  tilingOf(shape).headings.reduce((best, next) =>
    reachAlong(next, from, to) > reachAlong(best, from, to) ? next : best,
  );

/** The number in each cell, decks included, or 0. Without `labels`, the groups or single cells count from 1. */
export function numbering(shape: Shape, groups: (number | number[])[], labels?: number[]): number[] {
  const numbers = Array<number>(countWithDecks(shape)).fill(0);
  for (const [index, cells] of groups.entries())
    for (const cell of Array.isArray(cells) ? cells : [cells]) numbers[cell] = labels?.[index] ?? index + 1;
  return numbers;
}
