import * as v from 'valibot';
import { wholeNumber } from '../../../core/schemas.ts';
import { cellCount, LARGEST_SIDE } from '../../../logic/grid.ts';
import { cellsSchema, checkShape, shapeEntries, wallsSchema } from '../../../logic/shape-schema.ts';
import type { Shape } from '../../../logic/shape.ts';

export interface Puzzle extends Shape {
  pairs: [number, number][];
  /** The number that each pair shows, if they are not 1, 2, 3… */
  labels?: number[];
  /** Whether every cell must be used. */
  fill: boolean;
}

/** One list of cells for each pair, from its first end to its second. */
export type Solution = number[][];

/** The most that a puzz.link address can hold. */
export const LARGEST_LABEL = 0xfff;

const SIDE_RULE = `A board has 1 to ${LARGEST_SIDE} cells on each side.`;
const PAIR_RULE = 'A pair is two cells of the board.';

const side = v.pipe(
  v.number(SIDE_RULE),
  v.check((cells) => Number.isInteger(cells) && cells >= 1 && cells <= LARGEST_SIDE, SIDE_RULE),
);
const end = v.pipe(v.number(PAIR_RULE), v.integer(PAIR_RULE));

export const puzzleSchema: v.GenericSchema<unknown, Puzzle> = v.pipe(
  v.object(
    {
      width: side,
      height: side,
      pairs: v.array(v.strictTuple([end, end], PAIR_RULE), 'The pairs are a list.'),
      labels: v.optional(v.array(wholeNumber(1, LARGEST_LABEL))),
      fill: v.optional(v.boolean('Fill is true or false.'), true),
      ...shapeEntries,
      walls: v.optional(wallsSchema),
      bridges: v.optional(cellsSchema),
    },
    'A board has a width, a height and pairs.',
  ),
  v.check(({ pairs }) => pairs.length > 0, 'A board needs at least one pair.'),
  v.check((puzzle) => puzzle.pairs.flat().every((cell) => cell >= 0 && cell < cellCount(puzzle)), PAIR_RULE),
  v.check(({ pairs }) => new Set(pairs.flat()).size === 2 * pairs.length, 'Two ends share a cell.'),
  v.check(
    ({ pairs, labels }) =>
      !labels || (labels.length === pairs.length && new Set(labels).size === pairs.length),
    'Each pair has a label of its own.',
  ),
  checkShape(({ pairs }) => pairs.flat()),
);
