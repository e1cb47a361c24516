// The body of a puzz.link address runs row by row: a clue in hexadecimal, with `-` before two digits and
// `+` before three, or one of `g` to `z` for a run of 1 to 20 empty cells.
import { PuzzleError } from '../../../../logic/errors.ts';
import { numbering } from '../../../../logic/shape.ts';
import { checkSize } from '../../../../logic/text/grid.ts';
import type { Line } from '../../../../logic/text/lines.ts';
import { textErrors as m } from '../../messages/errors.ts';
import { type Clue, pairsOf } from './clues.ts';
import type { Puzzle } from '../types.ts';

const ADDRESS = /\?(?:numlin|numberlink)(?:_edit|_play)?\/(?:v:\/)?([1-9]\d*)\/([1-9]\d*)\/([^\s/"<>),;&#]*)/;
const TOKEN = /-[\da-f]{2}|\+[\da-f]{3}|./g;
/** The digit `f` in base 36: the letters after it count the cells that they skip. */
const NO_SKIP = 15;

export const isLink = (text: string): boolean => isPuzzleLink(text) || /^\s*https?:/.test(text);

export const isPuzzleLink = (text: string): boolean => /\?\w+\//.test(text);

export function parseLink({ text, number: line }: Line): Puzzle {
  const [, across, down, body] = ADDRESS.exec(text.replace(/%2b/gi, '+').replace(/%2f/gi, '/')) ?? [];
  if (body === undefined) throw new PuzzleError(m.badLink, line);
  const grid = { width: +across, height: +down };
  checkSize(grid, line);
  const clues: Clue[] = [];
  let cell = 0;
  for (const token of body.match(TOKEN) ?? []) {
    if (token === '.') throw new PuzzleError(m.unknownClue({ sign: token }), line);
    if (/^[g-z]$/.test(token)) cell += parseInt(token, 36) - NO_SKIP;
    else if (!/[\da-f]$/.test(token)) throw new PuzzleError(m.strayText({ text: token }), line);
    else if (cell >= grid.width * grid.height)
      throw new PuzzleError(m.tooManyCells({ width: across, height: down }), line);
    else clues.push({ label: String(Math.abs(parseInt(token, 16))), cell: cell++, line });
  }
  return { ...grid, ...pairsOf(clues, line), fill: false };
}

export function formatLink(puzzle: Puzzle): string {
  const body = numbering(puzzle, puzzle.pairs, puzzle.labels)
    .map((number) => (number ? (number > 255 ? '+' : number > 15 ? '-' : '') + number.toString(16) : ' '))
    .join('')
    .replace(/ {1,20}/g, (run) => (NO_SKIP + run.length).toString(36));
  return `https://puzz.link/p?numlin/${puzzle.width}/${puzzle.height}/${body}`;
}
