// Files that hold a grid among other things, such as its solution. Their rules do not ask for a full board.
import { PuzzleError } from '../../../../logic/errors.ts';
import { fieldsOf, type Line, trimmed } from '../../../../logic/text/lines.ts';
import { textErrors as m } from '../../messages/errors.ts';
import type { Puzzle } from '../types.ts';
import { readGrid } from './grid.ts';

export const isPzprStart = (text: string): boolean => /^\s*pzprv3(\.\d)?\s*($|\/)/.test(text);

/** As puzz.link saves it: `pzprv3`, the kind, the height, the width, the rows, and then the player's lines. */
export function readPzpr(given: Line[]): Puzzle {
  const [first] = given;
  // On one line, `/` parts the lines.
  const lines = first.text.includes('/') ? first.text.split('/').map((text) => ({ ...first, text })) : given;
  const [, kind, height, width] = lines.slice(0, 4).map(({ text }) => trimmed(text));
  if (kind && !/^(numlin|numberlink|arukone)$/.test(kind))
    throw new PuzzleError(m.otherPuzzle({ kind: kind.slice(0, 20) }), lines[1].number);
  if (!/^[1-9]\d* [1-9]\d*$/.test(`${width} ${height}`) || lines.length < 4 + +height)
    throw new PuzzleError(m.badFile, first.number);
  const rows = lines.slice(4, 4 + +height);
  const unknown = rows.find(({ text }) => fieldsOf(text).includes('-'));
  if (unknown) throw new PuzzleError(m.unknownClue({ sign: '-' }), unknown.number);
  return { ...readGrid([{ ...lines[2], text: `${width}x${height}` }, ...rows]), fill: false };
}

export const isJankoProblem = (text: string): boolean => /^\[?problem\]?$/.test(text.trim());

/** As janko.at keeps it: the rows run from the line `problem` to the next heading. */
export function readJanko([, ...lines]: Line[]): Puzzle {
  const end = lines.findIndex(({ text }) => /^\s*\[?(solution|moves|end)\b/.test(text));
  return { ...readGrid(end < 0 ? lines : lines.slice(0, end)), fill: false };
}
