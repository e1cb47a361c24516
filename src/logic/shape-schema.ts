import * as v from 'valibot';
import { list, wholeNumber } from '../core/schemas.ts';
import { cellCount, LARGEST_SIDE } from './grid.ts';
import type { Shape } from './shape.ts';
import { NONE, Topology } from './topology.ts';

const MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE;
/** On a narrower board, a warp would join cells that are neighbours already. */
export const NARROWEST_WRAP = 3;

export const cellsSchema = list(wholeNumber(), MOST_CELLS);
export const wallsSchema = list(v.strictTuple([wholeNumber(), wholeNumber()]), 3 * MOST_CELLS);

/** The fields that both path games share. */
export const shapeEntries = {
  holes: v.optional(cellsSchema),
  wrap: v.optional(v.boolean()),
  grid: v.optional(v.literal('hex')),
};

/** What is wrong with a shape whose fields are each well formed. `numbered` are the cells that hold a number. */
function faultOf(shape: Shape, numbered: number[]): string | undefined {
  const { width, height, wrap, grid, holes = [], walls = [], bridges = [] } = shape;
  if ([...holes, ...bridges, ...walls.flat()].some((cell) => cell >= cellCount(shape)))
    return 'A hole, a bridge or a wall is off the board.';
  const taken = [...numbered, ...holes, ...bridges];
  if (new Set(taken).size < taken.length) return 'A cell is at most one of a number, a hole and a bridge.';
  if (grid && (wrap || bridges.length > 0)) return 'A board of hexagons has no warps or bridges.';
  if (wrap && Math.min(width, height) < NARROWEST_WRAP)
    return `A board that wraps has at least ${NARROWEST_WRAP} cells on each side.`;
  const open = walls.length > 0 && new Topology({ width, height, wrap, grid });
  if (open && walls.some(([a, b]) => open.directionBetween(a, b) === NONE))
    return 'A wall must stand between two neighbours.';
  return undefined;
}

/** Goes last in a puzzle's schema. */
export const checkShape = <Puzzle extends Shape>(
  numberedCells: (puzzle: Puzzle) => number[],
): v.RawCheckAction<Puzzle> =>
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faultOf(dataset.value, numberedCells(dataset.value));
    if (message) addIssue({ message });
  });
