import * as v from 'valibot';
import { list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { areNeighbours, cellCount, type Grid, LARGEST_SIDE } from '../../../logic/grid.ts';
import { type Arrow, type Puzzle, SYMBOLS } from './types.ts';

const MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE;
/** The solver goes one call deeper for each. */
export const MOST_KEYS = 100;
const symbol = wholeNumber(0, SYMBOLS.length - 1);
const side = wholeNumber(1, LARGEST_SIDE);

const isUnbroken = (grid: Grid, arrow: Arrow): boolean =>
  arrow.length > 1 &&
  arrow.every((cell, at) => cell < cellCount(grid) && (at === 0 || areNeighbours(grid, arrow[at - 1], cell)));

const pieceCells = ({ mirrors = [], gates = [] }: Puzzle): number[] =>
  [...mirrors, ...gates].map(({ cell }) => cell);

const areDistinct = (values: number[]): boolean => new Set(values).size === values.length;

/** A board that may have no arrows yet. */
export const sketchSchema: Schema<Puzzle> = v.pipe(
  v.object({
    width: side,
    height: side,
    arrows: list(list(wholeNumber(), MOST_CELLS), MOST_CELLS),
    mirrors: v.optional(list(v.object({ cell: wholeNumber(), slant: v.picklist(['/', '\\']) }), MOST_CELLS)),
    gates: v.optional(
      list(v.object({ cell: wholeNumber(), symbol, open: v.optional(v.boolean()) }), MOST_CELLS),
    ),
    keys: v.optional(list(v.object({ arrow: wholeNumber(), symbol }), MOST_KEYS)),
  }) as Schema<Puzzle>,
  v.check(
    (puzzle) => puzzle.arrows.every((arrow) => isUnbroken(puzzle, arrow)),
    'An arrow is two or more cells of the board, each next to the one before.',
  ),
  v.check(
    (puzzle) => pieceCells(puzzle).every((cell) => cell < cellCount(puzzle)),
    'A mirror or a gate is off the board.',
  ),
  v.check((puzzle) => areDistinct([...puzzle.arrows.flat(), ...pieceCells(puzzle)]), 'A cell is used twice.'),
  v.check(
    ({ arrows, keys = [] }) =>
      keys.every(({ arrow }) => arrow < arrows.length) && areDistinct(keys.map(({ arrow }) => arrow)),
    'Each key needs an arrow of its own.',
  ),
);

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  sketchSchema,
  v.check(({ arrows }) => arrows.length > 0, 'A board needs at least one arrow.'),
);
