// The number of pairs, the width and the height, and then a line for each pair: `(column, row) (column, row)`, from 0.
import { PuzzleError } from '../../../../logic/errors.ts';
import { cellAt } from '../../../../logic/grid.ts';
import { checkSize } from '../../../../logic/text/grid.ts';
import type { Line } from '../../../../logic/text/lines.ts';
import { textErrors as m } from '../../messages/errors.ts';
import type { Puzzle } from '../types.ts';

const HEADER = /^\s*(\d+)\s+(\d+)\s+(\d+)\s*$/;
const ENDS = /^\((\d+),(\d+)\)\((\d+),(\d+)\)$/;

export const isEndList = (lines: Line[]): boolean =>
  lines.length > 1 && HEADER.test(lines[0].text) && /^\s*\(\s*\d+\s*,/.test(lines[1].text);

export function readEndList([header, ...lines]: Line[]): Puzzle {
  const [given, width, height] = HEADER.exec(header.text)!.slice(1).map(Number);
  const grid = { width, height };
  checkSize(grid, header.number);
  if (given !== lines.length)
    throw new PuzzleError(m.wrongPairCount({ given, found: lines.length }), header.number);
  const taken = new Set<number>();
  const pairs = lines.map(({ text, number: line }): [number, number] => {
    const [, ...places] = (ENDS.exec(text.replace(/\s/g, '')) ?? []).map(Number);
    const [a, b] = [cellAt(grid, places[0], places[1]), cellAt(grid, places[2], places[3])];
    if (a === undefined || b === undefined) throw new PuzzleError(m.badEnds, line);
    if (a === b || taken.has(a) || taken.has(b)) throw new PuzzleError(m.sharedCell, line);
    taken.add(a).add(b);
    return [a, b];
  });
  return { ...grid, pairs, fill: true };
}
