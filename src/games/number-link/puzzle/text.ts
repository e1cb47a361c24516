// A board is a grid of letters, one character a cell; a grid of numbers; or a puzz.link address.
import { PuzzleError } from '../../../logic/errors.ts';
import { numbering } from '../../../logic/shape.ts';
import {
  fieldsOf,
  formatRows,
  isSize,
  type Line,
  linesOf,
  type TextGrid,
  textGridOf,
  withoutTitle,
} from '../../../logic/text.ts';
import { textErrors as m } from '../messages/errors.ts';
import { type Clue, pairsOf } from './clues.ts';
import { formatLink, isLink, parseLink } from './puzz-link.ts';
import type { Puzzle } from './types.ts';

const SEPARATOR = /[\t,;]/;
const EMPTY_MARK = /^([.–-]|0+(\.0+)?)$/;

const trimmed = (text: string): string => text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');

/** Undoes what editors do: quotes round fields, wide digits, and an ellipsis for three dots. */
const plain = (text: string): string =>
  text.replace(/(?<=^|[\t,;])"([^"]*)"(?=$|[\t,;])/g, '$1').normalize('NFKC');

export function parse(text: string): Puzzle {
  const all = linesOf(text).map((line) => ({ ...line, text: plain(line.text) }));
  const [link, another] = all.filter(isLink);
  if (another) throw new PuzzleError(m.secondLink, another.number);
  if (link) return parseLink(link);

  const lines = belowTitle(all);
  const { textGrid, isPacked } = readTextGrid(lines);
  const { width, height, rows } = textGrid;
  const labelOf = isPacked ? letterReader(textGrid) : readNumber;
  const clues: Clue[] = rows
    .flatMap(({ cells, number: line }, row) =>
      cells.map((field, column) => ({ label: labelOf(field, line), cell: row * width + column, line })),
    )
    .filter(({ label }) => label);
  return { width, height, pairs: pairsOf(clues, rows[height - 1].number), fill: true };
}

/** A title has a word in it. A row with a typo must not pass for one, or the board would silently lose it. */
function belowTitle(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => trimmed(text));
  const rowLength = texts.findLast((text) => text)?.length;
  const isTitle = (text: string): boolean =>
    /\p{L}\p{L}/u.test(text) &&
    !/(^|[\s,;.])\./.test(text) &&
    (/[\s,;]/.test(text) || !(text.includes('.') || text.length === rowLength));
  // Empty rows that come before a title or the size, or that follow a title, are no part of the board.
  const first = texts.find((text) => text) ?? '';
  return isTitle(first) || (isSize(first) && !SEPARATOR.test(first))
    ? withoutTitle(lines, (text) => !!trimmed(text) && !isTitle(trimmed(text)))
    : lines;
}

function readTextGrid(lines: Line[]): { textGrid: TextGrid; isPacked: boolean } {
  const hasSize = lines.length > 1 && isSize(lines[0].text);
  const body = lines.slice(hasSize ? 1 : 0).map(({ text }) => text);
  const bare = lines.map((line) => ({ ...line, text: trimmed(line.text) })).filter(({ text }) => text);
  const isOneCellARow =
    body.every((text) => /^(\d*|.)$/.test(trimmed(text))) &&
    body.some((text) => text.length === 1 || SEPARATOR.test(text));
  if (!isOneCellARow && !body.some((text) => SEPARATOR.test(trimmed(text)))) {
    const isPacked = !body.some((text) => /\s/.test(trimmed(text)));
    // Only the size line has a space, and it must not pass for a row.
    const lettersOf = (text: string): string[] => (/\s/.test(text) ? [] : Array.from(text));
    return { textGrid: textGridOf(bare, isPacked ? lettersOf : fieldsOf), isPacked };
  }
  const [across, down] = (hasSize ? lines[0].text.match(/\d+/g)! : []).map(Number);
  const rows = body.map(fieldsOf);
  const isWhole = across * down === rows.flat().length;
  return { textGrid: textGridOf(!isWhole && isPadded(rows) ? bare : lines, fieldsOf), isPacked: false };
}

/** Empty fields are a spreadsheet's padding if they lie round a block with another sign for empty cells. */
function isPadded(rows: string[][]): boolean {
  const outlineOf = (row: string[]): string => row.map((field) => (field ? 'x' : ' ')).join('');
  const outlines = rows.map((row) => outlineOf(row).trimEnd()).filter(Boolean);
  return (
    rows.flat().some((field) => EMPTY_MARK.test(field)) &&
    outlines.every((outline) => outline === outlines[0] && !outline.includes('x '))
  );
}

/** Any character but `.` is a label. In a grid with no `.`, so are `0` and `-` only if they make a pair. */
function letterReader({ rows }: TextGrid): (field: string) => string {
  const cells = rows.flatMap((row) => row.cells);
  const blank = ['.', '0', '-'].find(
    (sign) => cells.includes(sign) && (sign === '.' || cells.filter((cell) => cell === sign).length !== 2),
  );
  return (field) => (field === blank ? '' : field);
}

function readNumber(field: string, line: number): string {
  if (field === '' || EMPTY_MARK.test(field)) return '';
  if (/^\d{1,9}(\.0+)?$/.test(field)) return String(+field);
  if (/^\p{L}$/u.test(field)) return field;
  throw new PuzzleError(m.notACell({ text: field.slice(0, 20) }), line);
}

/** A board that need not be filled has only one form that says so. */
export function format(puzzle: Puzzle): string {
  if (!puzzle.fill) return formatLink(puzzle);
  const { width, height, pairs } = puzzle;
  const digits = String(pairs.length).length;
  const cells = numbering(puzzle, pairs).map((number) => String(number || '.').padStart(digits));
  return [`${width} ${height}`, ...formatRows(puzzle, cells)].join('\n');
}
