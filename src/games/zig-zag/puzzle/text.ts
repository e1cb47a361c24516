// A board is a grid of stop numbers, with `.` for an empty cell. After a cell, `_` puts a wall under it and
// `|` a wall on its right:
//
//     1   .   . | .
//     .   ._  3   .
//     .   2   .   .
//
// Cells stand apart by spaces, tabs, commas or semicolons, or by nothing if each is one character. `-`, `0`
// and an empty field are empty too. A title and a size line (`4x3`) may come first; `#` starts a comment line.
import { PuzzleError } from '../../../logic/errors.ts';
import { edgeBetween } from '../../../logic/grid.ts';
import { numbering } from '../../../logic/shape.ts';
import { fieldsOf, formatRows, type Line, linesOf, textGridOf, withoutTitle } from '../../../logic/text.ts';
import { validated } from '../../../logic/validate.ts';
import { textErrors as m } from '../messages/errors.ts';
import { type Puzzle, puzzleSchema } from './types.ts';

const CELL = /^(\d+(?:\.0+)?|[.-]|)(_?\|?|\|_)$/;

/** A wall mark belongs to the cell before it, however it is spaced. One on the left border says nothing. */
const spacedCells = (text: string): string[] =>
  fieldsOf(text.replace(/^ *\||(?<! ) +(?=\|)/g, '').replace(/\|_?/g, '$& ')).map((cell) => cell.trim());

const packedCells = (text: string): string[] => text.match(/\S[_|]*/g) ?? [];

/** Several cells with nothing between them, which no number on a board one cell wide could be. */
const isPacked = ({ text }: Line): boolean =>
  /^[\d._|-]+$/.test(text.trim()) && /[.-][\d.-]|\d[.-]|0\d|\d{3}/.test(text);

/** Whether `|` is all that separates the cells, as in a table. */
const isRuled = ({ text }: Line): boolean => text.includes('|') && !/[\s,;]/.test(text);

/** Spreadsheets pad with empty fields. They are cells only on a board that has no other sign for one. */
function withoutPadding(lines: Line[]): Line[] {
  if (!lines.some(({ text }) => spacedCells(text).some((cell) => /^[.0-]$/.test(cell)))) return lines;
  return lines
    .map((line) => ({ ...line, text: line.text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '') }))
    .filter(({ text }) => text);
}

/** A row with a typo must not pass for a title, or the board would silently lose it. */
function isRow(text: string): boolean {
  const fields = spacedCells(text).filter(Boolean);
  const cells = fields.filter((field) => CELL.test(field));
  return !/\p{L}\p{L}/u.test(text) || cells.includes('.') || 2 * cells.length > fields.length;
}

function readStops(found: { stop: number; cell: number; line: number }[], lastLine: number): number[] {
  if (found.length < 2) throw new PuzzleError(m.tooFewStops, lastLine);
  return found
    .sort((a, b) => a.stop - b.stop)
    .map(({ stop, cell, line }, index) => {
      if (stop <= index) throw new PuzzleError(m.repeatedStop({ stop }), line);
      if (stop > index + 1) throw new PuzzleError(m.missingStop({ stop, missing: index + 1 }), line);
      return cell;
    });
}

export function parse(text: string): Puzzle {
  const lines = withoutPadding(withoutTitle(linesOf(text), isRow));
  const packed = lines.some(isPacked);
  const { width, height, rows } = textGridOf(lines, packed ? packedCells : spacedCells);
  const found = [];
  const walls: Puzzle['walls'] = [];
  for (const [row, { cells, number: line }] of rows.entries()) {
    for (const [column, field] of cells.entries()) {
      const cell = row * width + column;
      const [, stop, marks] = CELL.exec(field.normalize('NFKC')) ?? [];
      if (stop === undefined || field === '_')
        throw new PuzzleError(m.notACell({ text: field.slice(0, 20) }), line);
      if (+stop > 0) found.push({ stop: +stop, cell, line });
      if (marks.includes('|') && column < width - 1) walls.push([cell, cell + 1]);
      if (marks.includes('_') && row < height - 1) walls.push([cell, cell + width]);
    }
  }
  if (!packed && width > 1 && height > 1 && rows.every(isRuled))
    throw new PuzzleError(m.wallsAsSeparators, rows[0].number);
  return { width, height, stops: readStops(found, rows[height - 1].number), walls };
}

export function format(puzzle: Puzzle): string {
  const { width, height, stops, walls } = validated(puzzleSchema, puzzle, 'puzzle');
  const walled = new Set(walls.map(([a, b]) => edgeBetween(puzzle, a, b)));
  const write = (stop: number, cell: number): string =>
    String(stop || '.').padStart(String(stops.length).length) +
    (walled.size === 0 ? '' : (walled.has(2 * cell + 1) ? '_' : ' ') + (walled.has(2 * cell) ? '|' : ' '));
  const rows = formatRows(puzzle, numbering(puzzle, stops).map(write)).map((row) => row.trimEnd());
  // A first row of two stops could be taken for the size, unless the size comes before it.
  return [...(width === 2 ? [`${width}x${height}`] : []), ...rows].join('\n');
}
