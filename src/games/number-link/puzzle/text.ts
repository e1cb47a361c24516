// Tells which of the forms in forms/ a text is in.
import { isPlain, numbering } from '../../../logic/shape.ts';
import { type Reader, readerOf } from '../../../logic/text/boards.ts';
import { type Line, trimmed } from '../../../logic/text/lines.ts';
import { formatShape } from '../../../logic/text/shape.ts';
import { isEndList, readEndList } from './forms/end-list.ts';
import { isPackLine, readPackLine } from './forms/flow-free.ts';
import { NO_FILL, readGrid } from './forms/grid.ts';
import { formatLink, isLink, isPuzzleLink, parseLink } from './forms/puzz-link.ts';
import { isJankoProblem, isPzprStart, readJanko, readPzpr } from './forms/records.ts';
import { asGrids } from './forms/rewrite.ts';
import type { Puzzle } from './types.ts';

/** Undoes what editors do: quotes round fields, wide digits, and an ellipsis for three dots. */
const plain = (text: string): string =>
  text.replace(/(?<=^|[\t,;])"([^"]*)"(?=$|[\t,;])/g, '$1').normalize('NFKC');

function read(given: Line[]): Puzzle {
  const lines = given.map((line) => ({ ...line, text: plain(line.text) }));
  const find = (isForm: (text: string) => boolean): number => lines.findIndex(({ text }) => isForm(text));
  const [pzpr, packLine, problem, link] = [isPzprStart, isPackLine, isJankoProblem, isLink].map(find);
  if (pzpr >= 0) return readPzpr(lines.slice(pzpr));
  if (packLine >= 0) return readPackLine(lines.slice(packLine));
  if (problem >= 0) return readJanko(lines.slice(problem));
  if (link >= 0) return parseLink(lines[link]);
  return isEndList(lines) ? readEndList(lines) : readGrid(lines);
}

export const { parse, split }: Reader<Puzzle> = readerOf({
  read,
  isRow: (text) => !/\p{L}\p{L}/u.test(text) || !/[\s,;]/.test(trimmed(text)),
  opensBoard: (text) => [isPzprStart, isJankoProblem, isPackLine, isPuzzleLink].some((opens) => opens(text)),
  rewrite: asGrids,
});

export function format(puzzle: Puzzle): string {
  const { width, height, pairs, labels, fill } = puzzle;
  if (!fill && isPlain(puzzle)) return formatLink(puzzle);
  const rows = formatShape(puzzle, numbering(puzzle, pairs, labels));
  return [`${width} ${height}`, ...(fill ? [] : [NO_FILL]), ...rows].join('\n');
}
