// A level of a Flow Free pack is one line: a header, and then each path's cells, apart by `;`. The header starts with
// the size, after `W_` if the board wraps or `X_` for hexagons. Its fourth field counts the paths, and the next three
// list bridges, holes and walls.
import * as v from 'valibot';
import { PuzzleError } from '../../../../logic/errors.ts';
import { checkSize } from '../../../../logic/text/grid.ts';
import type { Line } from '../../../../logic/text/lines.ts';
import { textErrors as m } from '../../messages/errors.ts';
import { type Puzzle, puzzleSchema } from '../types.ts';

export const isPackLine = (text: string): boolean =>
  /^\s*([A-Z]_)?\d+(:\d+)?(\+[A-Z:]+)?,\d+,\d+,\d+(,[^;]*)?;\d/.test(text);

/** A cell's number may be followed by how it is drawn. */
const cellsOf = (text: string, separator: string): number[] =>
  text ? text.split(separator).map((cell) => parseInt(cell, 10)) : [];

export function readPackLine([{ text, number: line }, ...after]: Line[]): Puzzle {
  const damaged = after.find((each) => each.text.includes(';'));
  if (damaged) throw new PuzzleError(m.badPackLine, damaged.number);
  const [header, ...paths] = text.trim().split(';').filter(Boolean);
  const [size, , , count, bridges, holes, walls] = header.split(',');
  const [width, height = width] = size.match(/\d+/g)!.map(Number);
  checkSize({ width, height }, line);
  if (+count !== paths.length)
    throw new PuzzleError(m.wrongPairCount({ given: +count, found: paths.length }), line);
  const { success, output } = v.safeParse(
    puzzleSchema,
    {
      width,
      height,
      pairs: paths.map((path) => cellsOf(path, ',')).map((cells) => [cells[0], cells.at(-1)]),
      ...(bridges && { bridges: [...new Set(cellsOf(bridges, ':'))] }),
      ...(holes && { holes: [...new Set(cellsOf(holes, ':'))] }),
      ...(walls && { walls: walls.split(':').map((wall) => cellsOf(wall, '|')) }),
      ...(size.startsWith('W_') && { wrap: true }),
      ...(size.startsWith('X_') && { grid: 'hex' }),
    },
    { abortEarly: true },
  );
  if (!success) throw new PuzzleError(m.badPackLine, line);
  return output;
}
