import * as v from 'valibot';
import { list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { areNeighbours, cellCount, type Grid, LARGEST_SIDE } from '../../../logic/grid.ts';
import type { Arrow, Puzzle } from './types.ts';

const MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE;
const side = wholeNumber(1, LARGEST_SIDE);

const isUnbroken = (grid: Grid, arrow: Arrow): boolean =>
  arrow.length > 1 &&
  arrow.every((cell, at) => cell < cellCount(grid) && (at === 0 || areNeighbours(grid, arrow[at - 1], cell)));

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  v.object({ width: side, height: side, arrows: list(list(wholeNumber(), MOST_CELLS), MOST_CELLS) }),
  v.check(({ arrows }) => arrows.length > 0, 'A board needs at least one arrow.'),
  v.check(
    (puzzle) => puzzle.arrows.every((arrow) => isUnbroken(puzzle, arrow)),
    'An arrow is two or more cells of the board, each next to the one before.',
  ),
  v.check(({ arrows }) => new Set(arrows.flat()).size === arrows.flat().length, 'A cell is used twice.'),
);
