import * as v from 'valibot';
import { type Schema, wholeNumber } from '../../../core/schemas.ts';
import { cellCount, LARGEST_SIDE } from '../../../logic/grid.ts';
import { cellsSchema, checkShape, shapeEntries, wallsSchema } from '../../../logic/shape-schema.ts';
import type { Shape } from '../../../logic/shape.ts';

export interface Puzzle extends Omit<Shape, 'bridges'> {
  /** The path starts on the first, passes the others in order and ends on the last. */
  stops: number[];
  /** Neighbours that the path may not step between. */
  walls: [number, number][];
}

/** Every cell, in order. */
export type Solution = number[];

const side = wholeNumber(1, LARGEST_SIDE);

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  v.object({ width: side, height: side, stops: cellsSchema, walls: wallsSchema, ...shapeEntries }),
  v.check((puzzle) => puzzle.stops.every((cell) => cell < cellCount(puzzle)), 'a stop is off the board.'),
  v.check(
    ({ stops }) => stops.length >= 2 && new Set(stops).size === stops.length,
    'there must be two stops or more, each on its own cell.',
  ),
  checkShape(({ stops }) => stops),
);
