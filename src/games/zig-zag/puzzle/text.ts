// A board is a grid of stop numbers, with `.` for an empty cell. logic/text/shape.ts has the signs for its shape.
//
//     1   . | .
//     .   ._  .
//     .   .   2
//
// Cells stand apart by spaces, tabs, commas or semicolons, or by nothing if each is one character.
import { PuzzleError } from '../../../logic/errors.ts';
import { numbering } from '../../../logic/shape.ts';
import { type Reader, readerOf } from '../../../logic/text/boards.ts';
import { isSize, textGridOf, withoutTitle } from '../../../logic/text/grid.ts';
import { type Line, spacedCells, trimmed } from '../../../logic/text/lines.ts';
import { formatShape, readShape, signOf, takeKeywords } from '../../../logic/text/shape.ts';
import { validated } from '../../../logic/validate.ts';
import { textErrors as m } from '../messages/errors.ts';
import { type Puzzle, puzzleSchema } from './types.ts';

const SIGN = /^(\d+(?:\.0+)?|[.#-]|)$/;

const isCell = (field: string): boolean => field !== '_' && SIGN.test(signOf(field));

const packedCells = (text: string): string[] => text.match(/\\?\S[_|/]*/g) ?? [];

/** Several cells with nothing between them, which no number on a board one cell wide could be. */
const isPacked = ({ text }: Line): boolean =>
  /^[\d.#_|/\\-]+$/.test(text.trim()) && /[.#-][\d.#-]|\d[.#-]|0\d|\d{3}/.test(text);

/** Whether `|` is all that separates the cells, as in a table. */
const isRuled = ({ text }: Line): boolean => text.includes('|') && !/[\s,;]/.test(text);

const hasEmptySign = (lines: Line[]): boolean =>
  lines.some(({ text }) => spacedCells(text).some((cell) => /^[.0-]$/.test(cell)));

/** Spreadsheets pad with empty fields. They are cells only on a board that has no other sign for one. */
function withoutPadding(lines: Line[]): Line[] {
  if (!hasEmptySign(lines)) return lines;
  return lines.map((line) => ({ ...line, text: trimmed(line.text) })).filter(({ text }) => text);
}

/** On a board with no other sign for an empty cell, `_` is one, unless it could be a wall wherever it stands. */
function withDotsForUnderscores(lines: Line[]): Line[] {
  const rows = lines.filter(({ text }) => !isSize(text)).map(({ text }) => text.trim());
  if (rows.some((text) => /[.-]|(?<!\d)0/.test(text))) return lines;
  const isSpaced = rows.some((text) => /[\s,;]/.test(text));
  if (!isSpaced && !rows.some((text) => /^_|_[\d_#]/.test(text))) return lines;
  const empty = isSpaced ? /(?<=^|[\s,;"\\])_/g : /_/g;
  return lines.map((line) => ({ ...line, text: line.text.replace(empty, '.') }));
}

/** A row with a typo must not pass for a title, or the board would silently lose it. */
function isRow(text: string): boolean {
  const fields = spacedCells(text).filter(Boolean);
  const cells = fields.filter(isCell);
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

function read(all: Line[]): Puzzle {
  const plain = all.map((line) => ({ ...line, text: line.text.normalize('NFKC') }));
  const { keywords, rest } = takeKeywords(plain, ['wrap', 'hex']);
  const lines = withoutPadding(withDotsForUnderscores(withoutTitle(rest, isRow)));
  const packed = lines.some(isPacked);
  const textGrid = textGridOf(lines, packed ? packedCells : spacedCells);
  const { width, height, rows } = textGrid;
  const found = [];
  for (const [row, { cells, number: line }] of rows.entries()) {
    for (const [column, field] of cells.entries()) {
      if (!isCell(field)) throw new PuzzleError(m.notACell({ text: field.slice(0, 20) }), line);
      const stop = +signOf(field);
      if (stop > 0) found.push({ stop, cell: row * width + column, line });
    }
  }
  if (!packed && width > 1 && height > 1 && rows.every(isRuled))
    throw new PuzzleError(m.wallsAsSeparators, rows[0].number);
  const { walls = [], ...shape } = readShape(textGrid, keywords);
  return { ...shape, stops: readStops(found, rows[height - 1].number), walls };
}

export const { parse, split }: Reader<Puzzle> = readerOf({ read, isRow });

export function format(unchecked: Puzzle): string {
  const puzzle = validated(puzzleSchema, unchecked, 'puzzle');
  const { width, height, stops } = puzzle;
  // A first row of two stops could be taken for the size, unless the size comes before it.
  const size = width === 2 ? [`${width}x${height}`] : [];
  return [...size, ...formatShape(puzzle, numbering(puzzle, stops))].join('\n');
}
