// A grid of letters, one character a cell, or of numbers and letters that stand apart.
import { PuzzleError } from '../../../../logic/errors.ts';
import { isSize, type TextGrid, textGridOf, withoutTitle } from '../../../../logic/text/grid.ts';
import { fieldsOf, type Line, SEPARATOR, spacedCells, trimmed } from '../../../../logic/text/lines.ts';
import { BRIDGE, HOLE, readShape, signOf, takeKeywords } from '../../../../logic/text/shape.ts';
import { textErrors as m } from '../../messages/errors.ts';
import type { Puzzle } from '../types.ts';
import { type Clue, pairsOf } from './clues.ts';

export const NO_FILL = 'no-fill';

const EMPTY_MARK = /^([.–_-]|0+(\.0+)?)$/;

export function readGrid(all: Line[]): Puzzle {
  const { keywords, rest } = takeKeywords(all, ['wrap', 'hex', NO_FILL]);
  const lines = belowTitle(rest);
  const counts = countsAbove(lines);
  const { textGrid, isPacked } = readTextGrid(lines.slice(counts.length));
  const { width, height, rows } = textGrid;
  const isLabel = isPacked ? packedLabels(textGrid, keywords.has('wrap')) : () => false;
  const labelOf = isPacked ? (field: string) => (isLabel(field) ? field : '') : readLabel;
  const clues: Clue[] = rows
    .flatMap(({ cells, number: line }, row) =>
      cells.map((field, column) => ({ label: labelOf(field, line), cell: row * width + column, line })),
    )
    .filter(({ label }) => label);
  const numbered = pairsOf(clues, rows[height - 1].number);
  const stray = counts.find(({ text }) => ![width, height, numbered.pairs.length].includes(+trimmed(text)));
  if (stray) throw new PuzzleError(m.strayCount({ count: trimmed(stray.text) }), stray.number);
  // What is left says where the holes, bridges and walls are.
  const unlabelled = rows.map(({ number, text, cells }) => ({
    number,
    text: isPacked ? '' : text,
    cells: cells.map((field) => (isLabel(field) || field === '_' ? '.' : field)),
  }));
  const shape = readShape({ width, height, rows: unlabelled }, keywords);
  return { ...shape, ...numbered, fill: !keywords.has(NO_FILL) };
}

/** Some files start with the side or the number of pairs, each on a line of its own. */
function countsAbove(lines: Line[]): Line[] {
  const count = lines.findIndex(({ text }) => !/^[1-9]\d?$/.test(trimmed(text)) || SEPARATOR.test(text));
  return count > 0 &&
    count <= 2 &&
    /.{3}/.test(
      lines
        .at(-1)!
        .text.replace(/[\\_/|]/g, '')
        .trim(),
    )
    ? lines.slice(0, count)
    : [];
}

/** A title has a word in it. A row with a typo must not pass for one, or the board would silently lose it. */
function belowTitle(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => trimmed(text));
  const rowLength = texts.findLast((text) => text)?.length;
  const isTitle = (text: string): boolean =>
    /\p{L}\p{L}/u.test(text) &&
    !/(^|[\s,;.])\./.test(text) &&
    (/[\s,;]/.test(text) || !(/\.|__|^#/.test(text) || text.length === rowLength));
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
  const [across, down] = (hasSize ? lines[0].text.match(/\d+/g)! : []).map(Number);
  const hasOneColumn = across === 1 && down === body.length;
  const isOneCellARow =
    body.every((text) => /^\\?(\d*|.)[_/]{0,2}$/.test(trimmed(text))) &&
    body.some((text) => text.trim().length === 1 || SEPARATOR.test(text) || hasOneColumn);
  if (!isOneCellARow && !body.some((text) => SEPARATOR.test(trimmed(text)))) {
    const isPacked = !body.some((text) => /\s/.test(trimmed(text)));
    // Only the size line has a space, and it must not pass for a row.
    const lettersOf = (text: string): string[] => (/\s/.test(text) ? [] : Array.from(text));
    return { textGrid: textGridOf(bare, isPacked ? lettersOf : spacedCells), isPacked };
  }
  const rows = body.map(fieldsOf);
  const isWhole = across * down === rows.flat().length;
  return { textGrid: textGridOf(!isWhole && isPadded(rows) ? bare : lines, spacedCells), isPacked: false };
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

/**
 * Any character is a label but `.` and the signs of a shape. With no `.`, `_` is empty, or else `0` or `-` unless it
 * makes a pair. Large boards run out of letters and go on to punctuation, and there every sign may make a pair.
 */
function packedLabels({ width, height, rows }: TextGrid, wraps: boolean): (field: string) => boolean {
  const cells = rows.flatMap((row) => row.cells);
  const isPair = (sign: string): boolean => cells.filter((cell) => cell === sign).length === 2;
  const blank = ['.', '_', '0', '-'].find(
    (sign) => cells.includes(sign) && ('._'.includes(sign) || !isPair(sign)),
  );
  const walled = !isPair('|') && rows.find((row) => row.cells.includes('|'));
  if (walled) throw new PuzzleError(m.packedWall, walled.number);
  const hasPunctuation = cells.some((cell) => /[!$%&*=?@^~]/.test(cell));
  const isAtEdge = (cell: number): boolean =>
    cell < width || cell >= width * (height - 1) || (cell + 1) % width <= 1;
  const cannotBridge = !wraps && cells.some((sign, cell) => sign === BRIDGE && isAtEdge(cell));
  const signs = new Set([blank]);
  if (!isPair('_')) signs.add('_');
  if (!(isPair(HOLE) && hasPunctuation)) signs.add(HOLE);
  if (!(isPair(BRIDGE) && (hasPunctuation || cannotBridge))) signs.add(BRIDGE);
  return (field) => !signs.has(field);
}

function readLabel(field: string, line: number): string {
  const sign = signOf(field);
  if (sign === '' || sign === HOLE || sign === BRIDGE || EMPTY_MARK.test(sign)) return '';
  if (/^\d{1,9}(\.0+)?$/.test(sign)) return String(+sign);
  if (/^\p{L}$/u.test(sign)) return sign;
  throw new PuzzleError(m.notACell({ text: field.slice(0, 20) }), line);
}
