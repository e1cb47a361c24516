/**
 * A board as text is one line for each row and one character for each cell:
 *
 *     > > v .
 *     * . v *
 *     ^ . * ^
 *
 * - `>`, `v`, `<` and `^` are an arrow's body, and lead to its next cell. So do `R D L U` and `→ ↓ ← ↑`.
 * - `*` is a head, as are `o` and `@`. It points the way that the body came in.
 * - `.` is an empty cell, as are `-` and `_`.
 * - `/` and `\` are mirrors.
 * - `W X Y Z` are shut gates, `W+` is an open one, and `w x y z` are the heads of the arrows that flip them.
 *
 * Spaces between cells are optional. With commas, semicolons or tabs between them, a blank cell is empty.
 * Blank lines, `#` comments and a title are skipped, and a first line such as `4x3` must be the size.
 */
import { PuzzleError } from '../../../logic/errors.ts';
import { columnOf, rowOf } from '../../../logic/grid.ts';
import type { Marks } from '../../../logic/marks.ts';
import { type Reader, readerOf } from '../../../logic/text/boards.ts';
import { formatRows, textGridOf, withoutTitle } from '../../../logic/text/grid.ts';
import { fieldsOf, type Line } from '../../../logic/text/lines.ts';
import { errorMessages as m } from '../messages/errors.ts';
import { cellBeside, headingBetween, headOf, isShut, NONE, ownersOf } from './lanes.ts';
import { keyOn, piecesOf } from './pieces.ts';
import { MOST_KEYS } from './schema.ts';
import type { Arrow, Gate, Key, Mirror, Puzzle } from './types.ts';

/** By heading, and then a head and an empty cell. `format` writes the first of each. */
const SIGNS = ['>r→', 'vd↓', '<l←', '^u↑', '*o@', '.-_'];
const HEAD = 4;
const EMPTY = 5;
const PIECE = 6;
/** By symbol. */
const LETTERS = 'wxyz';
const KEY = /^[w-z]$/;
const GATE = /^[W-Z]\+?$/;

const isMirror = (sign: string): sign is Mirror['slant'] => sign === '/' || sign === '\\';
const symbolOf = (sign: string): number => LETTERS.indexOf(sign[0].toLowerCase());

function meaningOf(sign: string): number {
  if (sign === '') return EMPTY;
  if (KEY.test(sign)) return HEAD;
  if (GATE.test(sign) || isMirror(sign)) return PIECE;
  return SIGNS.findIndex((signs) => sign.length === 1 && signs.includes(sign.toLowerCase()));
}

const signsOf = (row: string): string[] =>
  fieldsOf(row).flatMap((field) => field.match(/[W-Z]\+|./gu) ?? ['']);

/** A row with a typo must not pass for a title, so it is enough that most of it makes sense. */
function isRow(text: string): boolean {
  const signs = signsOf(text).filter(Boolean);
  return /[<>^]/.test(text) || signs.filter((sign) => meaningOf(sign) >= 0).length > (2 / 3) * signs.length;
}

function read(lines: Line[]): Puzzle {
  const { rows, ...grid } = textGridOf(withoutTitle(lines, isRow), signsOf);
  const signs = rows.flatMap(({ cells }) => cells);
  const meanings = signs.map(meaningOf);
  const fault = (cell: number, cause: typeof m.unknownSign): PuzzleError => {
    const line = rows[rowOf(grid, cell)].number;
    return new PuzzleError(cause({ sign: signs[cell], column: columnOf(grid, cell) + 1 }), line);
  };

  const unknown = meanings.indexOf(-1);
  if (unknown >= 0) throw fault(unknown, m.unknownSign);

  const before = meanings.map(() => NONE);
  meanings.forEach((heading, cell) => {
    if (heading >= HEAD) return;
    const next = cellBeside(grid, cell, heading);
    if (next === NONE) throw fault(cell, m.leadsOffBoard);
    if (meanings[next] === EMPTY) throw fault(cell, m.leadsToEmpty);
    if (meanings[next] === PIECE) throw fault(cell, m.leadsToPiece);
    if (before[next] !== NONE) throw fault(next, m.twoLeadIn);
    before[next] = cell;
  });

  const arrows: Arrow[] = [];
  meanings.forEach((meaning, head) => {
    if (meaning !== HEAD) return;
    if (before[head] === NONE) throw fault(head, m.headOnly);
    const arrow: Arrow = [];
    for (let cell = head; cell !== NONE; cell = before[cell]) arrow.push(cell);
    arrows.push(arrow.reverse());
  });

  const used = new Set(arrows.flat());
  const looped = meanings.findIndex((meaning, cell) => meaning < HEAD && !used.has(cell));
  if (looped >= 0) throw fault(looped, m.loop);
  if (arrows.length === 0) throw new PuzzleError(m.noArrows, rows[0].number);

  const mirrors = signs.flatMap((slant, cell): Mirror[] => (isMirror(slant) ? [{ cell, slant }] : []));
  const gates = signs.flatMap((sign, cell): Gate[] =>
    GATE.test(sign) ? [{ cell, symbol: symbolOf(sign), ...(sign.endsWith('+') && { open: true }) }] : [],
  );
  const keys = arrows.flatMap((cells, arrow): Key[] => {
    const sign = signs[headOf(cells)];
    return KEY.test(sign) ? [{ arrow, symbol: symbolOf(sign) }] : [];
  });
  const idle = keys.find((key) => !gates.some(({ symbol }) => symbol === key.symbol));
  if (idle) throw fault(headOf(arrows[idle.arrow]), m.keyWithoutGate);
  if (keys.length > MOST_KEYS) throw new PuzzleError(m.tooManyKeys({ limit: MOST_KEYS }));
  return {
    ...grid,
    arrows,
    ...(mirrors.length > 0 && { mirrors }),
    ...(gates.length > 0 && { gates }),
    ...(keys.length > 0 && { keys }),
  };
}

export const { parse, split }: Reader<Puzzle> = readerOf({ read, isRow });

function signOf(piece: Mirror | Gate | undefined): string {
  if (!piece) return SIGNS[EMPTY][0];
  return 'slant' in piece ? piece.slant : LETTERS[piece.symbol].toUpperCase() + (piece.open ? '+' : '');
}

/** Leaves out the arrows that `marks` shows as gone, and writes each gate as it then stands. */
export function format(puzzle: Puzzle, marks: Marks = []): string {
  const owners = ownersOf(puzzle, marks);
  const pieces = piecesOf(puzzle);
  const signs = Array.from(owners, (_, cell) => signOf(pieces[cell]));
  for (const gate of puzzle.gates ?? [])
    signs[gate.cell] = signOf({ ...gate, open: !isShut(puzzle, owners, gate) });
  puzzle.arrows.forEach((arrow, index) => {
    if (marks[index]) return;
    const key = keyOn(puzzle, index);
    for (let at = 1; at < arrow.length; at++)
      signs[arrow[at - 1]] = SIGNS[headingBetween(puzzle, arrow[at - 1], arrow[at])][0];
    signs[headOf(arrow)] = key ? LETTERS[key.symbol] : SIGNS[HEAD][0];
  });
  const width = Math.max(...signs.map(({ length }) => length));
  return formatRows(
    puzzle,
    signs.map((sign) => sign.padEnd(width)),
  )
    .map((row) => row.trimEnd())
    .join('\n');
}
