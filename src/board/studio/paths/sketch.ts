import * as v from 'valibot';
import { type Schema, wholeNumber } from '../../../core/schemas.ts';
import { cellCount, type Grid, LARGEST_SIDE } from '../../../logic/grid.ts';
import {
  cellsSchema,
  checkShape,
  NARROWEST_WRAP,
  shapeEntries,
  wallsSchema,
} from '../../../logic/shape-schema.ts';
import type { Shape } from '../../../logic/shape.ts';
import { NONE, Topology } from '../../../logic/topology.ts';
import { cellMover } from '../resize.ts';

export interface PathSketch extends Shape {
  /** By cell, or 0. */
  numbers: number[];
  /** In Number Link. */
  fill?: boolean;
}

const side = wholeNumber(1, LARGEST_SIDE);

/** The numbered cells, from the lowest number. */
export const numberedCells = ({ numbers }: PathSketch): number[] =>
  [...numbers.keys()].filter((cell) => numbers[cell]).sort((a, b) => numbers[a] - numbers[b]);

export const sketchSchema: Schema<PathSketch> = v.pipe(
  v.object({
    width: side,
    height: side,
    numbers: cellsSchema,
    fill: v.optional(v.boolean()),
    walls: v.optional(wallsSchema),
    bridges: v.optional(cellsSchema),
    ...shapeEntries,
  }),
  v.check((sketch) => sketch.numbers.length === cellCount(sketch)),
  checkShape(numberedCells),
);

/** Without holes and bridges, since a wall may stand beside them. */
export const boxOf = ({ width, height, wrap, grid }: Shape): Topology =>
  new Topology({ width, height, wrap, grid });

export const blankSketch = (grid: Grid, pack?: string): PathSketch =>
  reshape(
    { ...grid, numbers: Array<number>(cellCount(grid)).fill(0) },
    { wrap: pack === 'warps', grid: pack === 'hexes' ? 'hex' : undefined },
  );

/** Drops what the new kind of board cannot have. */
export function reshape(sketch: PathSketch, kind: Pick<Shape, 'wrap' | 'grid'>): PathSketch {
  const { wrap, grid, bridges = [], walls = [], ...rest } = { ...sketch, ...kind };
  const wraps = wrap && !grid && Math.min(rest.width, rest.height) >= NARROWEST_WRAP;
  const shaped = { ...rest, ...(grid ? { grid } : { bridges }), ...(wraps && { wrap }) };
  const box = boxOf(shaped);
  return { ...shaped, walls: walls.filter(([a, b]) => box.directionBetween(a, b) !== NONE) };
}

export function resizeSketch(sketch: PathSketch, grid: Grid): PathSketch {
  const { holes = [], bridges = [], walls = [] } = sketch;
  const move = cellMover(sketch, grid);
  const { numbers } = blankSketch(grid);
  for (const cell of numberedCells(sketch))
    for (const moved of move([cell])) numbers[moved] = sketch.numbers[cell];
  const keptWalls = walls.map(move).filter((wall): wall is [number, number] => wall.length === 2);
  return reshape(
    { ...sketch, ...grid, numbers, holes: move(holes), bridges: move(bridges), walls: keptWalls },
    {},
  );
}

/** Takes numbers, holes and bridges off the cells. */
export function clearCells(sketch: PathSketch, cells: number[]): PathSketch {
  const { numbers, holes, bridges } = sketch;
  const isKept = (cell: number): boolean => !cells.includes(cell);
  return {
    ...sketch,
    numbers: numbers.map((number, cell) => (isKept(cell) ? number : 0)),
    ...(holes && { holes: holes.filter(isKept) }),
    ...(bridges && { bridges: bridges.filter(isKept) }),
  };
}

export function withNumber(sketch: PathSketch, cell: number, number: number): PathSketch {
  const cleared = clearCells(sketch, [cell]);
  return { ...cleared, numbers: cleared.numbers.with(cell, number) };
}
