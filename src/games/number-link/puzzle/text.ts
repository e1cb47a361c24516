// A board is a grid of letters, one character a cell; a grid of numbers; or a puzz.link address.
import { fieldsOf, linesOf, tableOf, withoutTitle } from '../../../logic/text.ts';
import { type Clue, numbersOf, pairsOf } from './clues.ts';
import { formatLink, isLink, parseLink } from './puzz-link.ts';
import type { Puzzle } from './types.ts';

export function parse(text: string): Puzzle {
  const all = linesOf(text);
  const link = all.find(isLink);
  if (link) return parseLink(link);
  const lines = withoutTitle(all, (line) => !/\p{L}\p{L}.* /u.test(line.trim()));
  const packed = lines.slice(-1).every((line) => fieldsOf(line.text).length === 1);
  const { width, height, rows } = tableOf(lines, packed ? (line) => Array.from(line.trim()) : fieldsOf);
  const clues: Clue[] = rows.flatMap(({ cells, number: line }, row) =>
    cells.flatMap((label, column) =>
      (packed ? label === '.' : /^[.0-]?$/.test(label)) ? [] : [{ label, cell: row * width + column, line }],
    ),
  );
  return { width, height, pairs: pairsOf(clues, rows[height - 1].number), fill: true };
}

/** A board that need not be filled has only one form that says so. */
export function format(puzzle: Puzzle): string {
  if (!puzzle.fill) return formatLink(puzzle);
  const { width, height, pairs } = puzzle;
  const cells = numbersOf(puzzle).map((number) =>
    String(number || '.').padStart(String(pairs.length).length),
  );
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(' '),
  );
  return [`${width} ${height}`, ...rows].join('\n');
}
