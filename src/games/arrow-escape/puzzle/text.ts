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
 *
 * Spaces between cells are optional. With commas, semicolons or tabs between them, a blank cell is empty.
 * Blank lines, `#` comments and a title are skipped, and a first line such as `4x3` must be the size.
 */
import { PuzzleError } from '../../../logic/errors.ts';
import { cellCount, columnOf, rowOf } from '../../../logic/grid.ts';
import { fieldsOf, formatRows, linesOf, textGridOf, withoutTitle } from '../../../logic/text.ts';
import { errorMessages as m } from '../messages/errors.ts';
import { cellBeside, headingBetween, NONE } from './lanes.ts';
import type { Arrow, Puzzle } from './types.ts';

/** By heading, and then a head and an empty cell. `format` writes the first of each. */
const SIGNS = ['>r→', 'vd↓', '<l←', '^u↑', '*o@', '.-_'];
const HEAD = 4;
const EMPTY = 5;

const meaningOf = (sign: string): number =>
  sign === '' ? EMPTY : SIGNS.findIndex((signs) => sign.length === 1 && signs.includes(sign.toLowerCase()));

const signsOf = (row: string): string[] =>
  fieldsOf(row).flatMap((field) => (field ? Array.from(field) : ['']));

/** A row with a typo must not pass for a title, so it is enough that most of it makes sense. */
function isRow(text: string): boolean {
  const signs = signsOf(text).filter(Boolean);
  return /[<>^]/.test(text) || signs.filter((sign) => meaningOf(sign) >= 0).length > (2 / 3) * signs.length;
}

export function parse(text: string): Puzzle {
  const { rows, ...grid } = textGridOf(withoutTitle(linesOf(text), isRow), signsOf);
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
  return { ...grid, arrows };
}

export function format(puzzle: Puzzle): string {
  const signs = Array<string>(cellCount(puzzle)).fill(SIGNS[EMPTY][0]);
  for (const arrow of puzzle.arrows)
    arrow.forEach((cell, at) => {
      const meaning = at + 1 < arrow.length ? headingBetween(puzzle, cell, arrow[at + 1]) : HEAD;
      signs[cell] = SIGNS[meaning][0];
    });
  return formatRows(puzzle, signs).join('\n');
}
