// The rules again, as plainly as they can be written, and with none of the game's own code.
import assert from 'node:assert/strict';
import { pick, type Random } from '../../../src/core/random.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { type ArrowHint, hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import type { Arrow, Puzzle, Solution } from '../../../src/games/arrow-escape/puzzle/types.ts';
import type { GameUnderTest } from '../../logic/check-levels.ts';

export function cellsAhead({ width, height, mirrors = [] }: Puzzle, arrow: Arrow): number[] {
  const [[neckX, neckY], [headX, headY]] = arrow
    .slice(-2)
    .map((cell) => [cell % width, Math.floor(cell / width)]);
  let [x, y, dx, dy] = [headX, headY, headX - neckX, headY - neckY];
  const cells = [];
  // No lane that ends is longer than this.
  while (cells.length <= 2 * width * height) {
    [x, y] = [x + dx, y + dy];
    if (x < 0 || y < 0 || x >= width || y >= height) break;
    const here = y * width + x;
    cells.push(here);
    const slant = mirrors.find(({ cell }) => cell === here)?.slant;
    if (slant) [dx, dy] = slant === '/' ? [-dy, -dx] : [dy, dx];
  }
  return cells;
}

/** The arrows that can leave once those in `gone` have. */
export function freeAfter(puzzle: Puzzle, gone: number[]): number[] {
  const { arrows, gates = [], keys = [] } = puzzle;
  const shut = new Set(gates.filter(({ open }) => !open));
  for (const key of keys.filter(({ arrow }) => gone.includes(arrow)))
    for (const gate of gates) if (gate.symbol === key.symbol && !shut.delete(gate)) shut.add(gate);
  const left = [...arrows.keys()].filter((arrow) => !gone.includes(arrow));
  const solid = new Set([...left.flatMap((arrow) => arrows[arrow]), ...[...shut].map(({ cell }) => cell)]);
  return left.filter((arrow) => !cellsAhead(puzzle, arrows[arrow]).some((cell) => solid.has(cell)));
}

export const clears = (puzzle: Puzzle, order: Solution): boolean =>
  order.length === puzzle.arrows.length &&
  order.every((arrow, step) => freeAfter(puzzle, order.slice(0, step)).includes(arrow));

/** Tries every order of legal moves, where the solver trusts that most will do. */
export function canBeCleared(puzzle: Puzzle, gone: number[] = [], seen = new Set<string>()): boolean {
  const position = String(gone.toSorted((a, b) => a - b));
  if (seen.has(position)) return false;
  seen.add(position);
  return (
    gone.length === puzzle.arrows.length ||
    freeAfter(puzzle, gone).some((arrow) => canBeCleared(puzzle, [...gone, arrow], seen))
  );
}

/** Sends any free arrow until none is, and returns those that left. */
export function playAtRandom(puzzle: Puzzle, random: Random): number[] {
  const gone: number[] = [];
  for (let free; (free = freeAfter(puzzle, gone)).length > 0;) gone.push(pick(random, free));
  return gone;
}

export const marksAfter = ({ arrows }: Puzzle, gone: number[]): number[] =>
  arrows.map((_, arrow) => Number(gone.includes(arrow)));

/** Follows hints to the end from where `start` has left, and checks that each sends only an arrow that is free. */
export function followHints(puzzle: Puzzle, start: number[] = []): ArrowHint[] {
  const hints: ArrowHint[] = [];
  for (let gone = start; gone.length < puzzle.arrows.length;) {
    const given = hint(puzzle, marksAfter(puzzle, gone));
    const moved = given.move.map(([arrow]) => arrow);
    assert.ok(inEnglish(given.sentence).length <= 115, inEnglish(given.sentence));
    if (given.rule === 'mistake') {
      assert.equal(hints.length, 0, 'A hint led to a mistake.');
      assert.ok(given.move.every(([arrow, mark]) => gone.includes(arrow) && mark === 0));
      gone = gone.filter((arrow) => !moved.includes(arrow));
    } else {
      assert.ok(
        moved.length === 1 && freeAfter(puzzle, gone).includes(moved[0]),
        `${given.rule} is blocked.`,
      );
      gone = [...gone, ...moved];
    }
    hints.push(given);
  }
  return hints;
}

export const shareFilled = ({ width, height, arrows }: Puzzle): number =>
  arrows.flat().length / (width * height);

export const subject: GameUnderTest<Puzzle, Solution> = {
  kit: arrowEscape,
  hint,
  goal: ({ arrows }) => arrows.map(() => 1),
  check(puzzle, solution) {
    assert.ok(clears(puzzle, solution), 'The solution runs an arrow into another.');
    for (const arrow of puzzle.arrows)
      assert.ok(
        !cellsAhead(puzzle, arrow).some((cell) => arrow.includes(cell)),
        'An arrow faces its own body.',
      );
  },
};
