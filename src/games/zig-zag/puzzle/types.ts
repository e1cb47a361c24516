import * as v from 'valibot';
import { list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { areNeighbours, cellCount, type Grid, LARGEST_SIDE } from '../../../logic/grid.ts';

export interface Puzzle extends Grid {
  /** The path starts on the first, passes the others in order and ends on the last. */
  stops: number[];
  /** Neighbours that the path may not step between. */
  walls: [number, number][];
}

/** Every cell, in order. */
export type Solution = number[];

const MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE;
const side = wholeNumber(1, LARGEST_SIDE);

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  v.object({
    width: side,
    height: side,
    stops: list(wholeNumber(), MOST_CELLS),
    walls: list(v.strictTuple([wholeNumber(), wholeNumber()]), 2 * MOST_CELLS),
  }),
  v.check(
    (puzzle) => [...puzzle.stops, ...puzzle.walls.flat()].every((cell) => cell < cellCount(puzzle)),
    'a stop or a wall is off the board.',
  ),
  v.check(
    ({ stops }) => stops.length >= 2 && new Set(stops).size === stops.length,
    'there must be two stops or more, each on its own cell.',
  ),
  v.check(
    (puzzle) => puzzle.walls.every(([a, b]) => areNeighbours(puzzle, a, b)),
    'a wall must stand between two neighbours.',
  ),
);
