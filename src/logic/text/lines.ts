import { findLink } from '../../core/link.ts';
import { PuzzleError } from '../errors.ts';
import { puzzleErrors as m } from '../messages/errors.ts';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
}

export const SEPARATOR = /[\t,;]/;

export const startsWithHash = (text: string): boolean => /^\s*#/.test(text);

/** Without the spaces and empty fields at either end. */
export const trimmed = (text: string): string => text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');

/** Splits at tabs, commas or semicolons, where a field may be empty, or else at spaces. */
export const fieldsOf = (text: string): string[] =>
  (SEPARATOR.test(text) ? text.split(SEPARATOR) : text.trim().split(/\s+/)).map((field) =>
    field.trim().replace(/^"(.*)"$/, '$1'),
  );

/** A wall mark belongs to the cell before it, however it is spaced. One on the left border is no cell. */
export const spacedCells = (text: string): string[] =>
  fieldsOf(text.replace(/^ *\||(?<! ) +(?=\|)/g, '').replace(/\|_?/g, '$& ')).map((cell) => cell.trim());

function withoutLink(text: string): string {
  const link = findLink(text);
  if (!link) return text;
  if (link.isCut) throw new PuzzleError(m.linkCutShort);
  const board = link.get('puzzle');
  if (board === undefined) throw new PuzzleError(m.linkHasNoBoard);
  return board;
}

/** Source code holds a board as a list of rows, `grid = [[1, 0], [0, 1]]`. Each row becomes a line. */
function withoutBrackets({ number, text }: Line): Line[] {
  if (startsWithHash(text)) return [{ number, text }];
  return text
    .replace(/^[^[]*[=:](?=\s*\[)/, '')
    .split(']')
    .map((row) => trimmed(row.replace(/[['"]/g, '').replace(/\b(None|null)\b/g, '.')))
    .filter((row, index) => row || index === 0)
    .map((row) => ({ number, text: row }));
}

/**
 * Code fences and a spreadsheet's `sep=` line come back as empty lines, as do lines of spaces. Elsewhere, spaces and
 * tabs at either end are kept, since they may stand for empty cells. So is a line of tabs, if tabs separate the cells.
 */
export function linesOf(given: string, limit: number, rewrite = (text: string): string => text): Line[] {
  if (typeof given !== 'string') throw new PuzzleError(m.notText);
  if (given.length > limit) throw new PuzzleError(m.tooLong({ limit }));
  const text = rewrite(
    withoutLink(given)
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n'),
  );
  const tabbedRows = /\S\t|\t\S/.test(text);
  const isBlank = (line: string): boolean =>
    /^\s*(```|sep=.$|$)/.test(line) && !(tabbedRows && /^ *\t\s*$/.test(line));
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: isBlank(line) ? '' : line }));
  return /^[^[\]]*\[\s*\[[^\]\n]*,/.test(text) ? lines.flatMap(withoutBrackets) : lines;
}
