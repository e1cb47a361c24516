// The rules again, as plainly as they can be written, and with none of the game's own code.
import assert from 'node:assert/strict';
import { hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import type { Arrow, Puzzle, Solution } from '../../../src/games/arrow-escape/puzzle/types.ts';
import type { GameUnderTest } from '../../logic/check-levels.ts';

export function cellsAhead({ width, height }: Puzzle, arrow: Arrow): number[] {
  const [[neckX, neckY], [headX, headY]] = arrow
    .slice(-2)
    .map((cell) => [cell % width, Math.floor(cell / width)]);
  const cells = [];
  for (let step = 1; ; step++) {
    const [x, y] = [headX + step * (headX - neckX), headY + step * (headY - neckY)];
    if (x < 0 || y < 0 || x >= width || y >= height) return cells;
    cells.push(y * width + x);
  }
}

export function clears(puzzle: Puzzle, order: Solution): boolean {
  const occupied = new Set(puzzle.arrows.flat());
  for (const arrow of order.map((index) => puzzle.arrows[index])) {
    if (cellsAhead(puzzle, arrow).some((cell) => occupied.has(cell))) return false;
    for (const cell of arrow) occupied.delete(cell);
  }
  return order.length === puzzle.arrows.length && occupied.size === 0;
}

/** Tries every order of legal moves, where the solver trusts that any will do. */
export function canBeCleared(puzzle: Puzzle, left = puzzle.arrows): boolean {
  const occupied = left.flat();
  const isFree = (arrow: Arrow) => !cellsAhead(puzzle, arrow).some((cell) => occupied.includes(cell));
  return (
    left.length === 0 ||
    left.some((arrow, at) => isFree(arrow) && canBeCleared(puzzle, left.toSpliced(at, 1)))
  );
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
