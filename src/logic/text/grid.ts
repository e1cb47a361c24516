import { PuzzleError } from '../errors.ts';
import { type Grid, LARGEST_SIDE } from '../grid.ts';
import { puzzleErrors as m } from '../messages/errors.ts';
import { type Line, startsWithHash } from './lines.ts';

type Row = Line & { cells: string[] };

export interface TextGrid extends Grid {
  rows: Row[];
}

const SIZE = /^[^\S\t]*(\d+)(\s*[x×]\s*| *[\t,;] *|[^\S\t]+)(\d+)[\s,;]*$/i;

export const isSize = (text: string): boolean => SIZE.test(text);

/** Drops the lines above the first that `isBoard` accepts or that gives a size. */
export function withoutTitle(lines: Line[], isBoard: (text: string) => boolean): Line[] {
  const first = lines.findIndex(({ text }) => isSize(text) || isBoard(text));
  return lines.slice(Math.max(first, 0));
}

/**
 * Splits lines into rows of equally many cells. A first line such as `7 5` or `7x5` is the size, in either
 * order, and must agree with the rows; above rows of two cells, `2 3` is a size only if it agrees.
 */
export function textGridOf(lines: Line[], cellsOf: (text: string) => string[]): TextGrid {
  const rows = lines.map((line) => ({ ...line, cells: cellsOf(line.text) }));
  const [, a, separator, b] = SIZE.exec(lines[0]?.text ?? '') ?? [];
  refuseOddHashLine(rows.slice(separator ? 1 : 0));
  if (separator && rows.length > 1) {
    const [across, down] = [rows[1].cells.length, rows.length - 1];
    if ((+a === across && +b === down) || (+a === down && +b === across)) rows.shift();
    else if (across !== rows[0].cells.length || /[x×]/i.test(separator))
      throw new PuzzleError(m.wrongSize({ a: +a, b: +b, width: across, height: down }), lines[0].number);
  }
  if (rows.length === 0) throw new PuzzleError(m.noBoard);
  const grid = { width: rows[0].cells.length, height: rows.length };
  checkSize(grid, rows[0].number);
  for (const { cells, number } of rows)
    if (cells.length !== grid.width)
      throw new PuzzleError(m.unevenRow({ count: cells.length, width: grid.width }), number);
  if (rows.length === lines.length) refuseBlankBorder(rows);
  return { ...grid, rows };
}

/** It may have been meant as a row or as a comment. */
function refuseOddHashLine(rows: Row[]): void {
  const width = rows.findLast(({ text }) => !startsWithHash(text))?.cells.length;
  const odd = width && rows.find(({ text, cells }) => startsWithHash(text) && cells.length !== width);
  if (odd) throw new PuzzleError(m.rowOrComment({ width }), odd.number);
}

/** With no size to go by, blank fields all along a side may be cells, or a spreadsheet's padding. */
function refuseBlankBorder(rows: Row[]): void {
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const sides: [side: string, fields: string[], line: number][] = [
    ['top', first.cells, first.number],
    ['bottom', last.cells, last.number],
    ['left', rows.map(({ cells }) => cells[0]), first.number],
    ['right', rows.map(({ cells }) => cells[cells.length - 1]), first.number],
  ];
  const [side, , line] = sides.find(([, fields]) => !fields.some(Boolean)) ?? [];
  if (side) throw new PuzzleError(m.blankSide({ side }), line);
}

export function checkSize({ width, height }: Grid, line?: number): void {
  if (width > LARGEST_SIDE || height > LARGEST_SIDE)
    throw new PuzzleError(m.tooLarge({ width, height, limit: LARGEST_SIDE }), line);
}

/** One line for each row, with a space between cells. */
export const formatRows = ({ width, height }: Grid, cells: string[]): string[] =>
  Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(' '));
