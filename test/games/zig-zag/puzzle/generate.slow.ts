import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle } from '../../../../src/games/zig-zag/puzzle/types.ts';
import type { Order } from '../../../../src/logic/puzzle.ts';
import { checkDifficulties, checkFair, checkLevels } from '../../../logic/check-levels.ts';
import { assertGolden, byLevel } from '../../../support/golden.ts';
import { clueShare, everySolution, subject } from './reference.ts';

const made = new Map<string, Puzzle>();
function generateOnce(order: Order): Puzzle {
  const key = JSON.stringify(order);
  if (!made.has(key)) made.set(key, zigZag.generate(order));
  return made.get(key)!;
}
const levels = (first: number, last: number): Puzzle[] =>
  Array.from({ length: last - first + 1 }, (_, index) => generateOnce({ level: first + index }));
const meanShare = (puzzles: Puzzle[]): number =>
  puzzles.reduce((sum, puzzle) => sum + clueShare(puzzle), 0) / puzzles.length;

test('levels 1 to 200 are unique, rise in grade and yield to hints', () => {
  checkLevels({ ...subject, kit: { ...zigZag, generate: generateOnce } });
});

test('levels grow from 4×4 to 12×12, never repeat, and thin out their clues', () => {
  const all = levels(1, 200);
  assert.deepEqual([all[0].width, Math.max(...all.map(({ width }) => width))], [4, 12]);
  assert.equal(new Set(all.map(zigZag.format)).size, all.length);
  const shares = [levels(1, 10), levels(11, 50), levels(51, 100), levels(101, 200)].map(meanShare);
  assert.ok(
    shares.every((share, index) => share < (shares[index - 1] ?? 0.35)) && shares[3] < 0.2,
    shares.join(', '),
  );
});

test('the tutorial levels introduce walls last', () => {
  assert.deepEqual(
    levels(1, 3).map(({ walls }) => walls.length > 0),
    [false, false, true],
  );
});

// Saved games and shared links name a level by its number. To change one, raise the rules version.
test('levels stay as players know them', () => {
  assertGolden(new URL('levels.golden.json', import.meta.url), byLevel(levels(1, 200).map(zigZag.format)));
});

test('each difficulty is harder than the last', () => {
  checkDifficulties(subject, 4, { seeds: 12 });
  checkDifficulties(subject, 8);
});

test('a difficulty can be had on a rectangle', () => {
  for (const [width, height] of [
    [4, 12],
    [11, 5],
  ]) {
    const puzzle = zigZag.generate({ width, height, seed: 'long', difficulty: 'hard' });
    assert.deepEqual([puzzle.width, puzzle.height], [width, height]);
    checkFair(subject, puzzle);
  }
});

test('an ungraded board has one solution at every size, and the same seed gives the same board', () => {
  for (let width = 4; width <= 12; width++) {
    for (let height = 4; height <= 12; height++) {
      const order = { width, height, seed: `${width} ${height}` };
      const puzzle = zigZag.generate(order);
      assert.equal(zigZag.solve(puzzle).count, 1);
      if (width === height) assert.deepEqual(zigZag.generate(order), puzzle);
    }
  }
});

test('a brute force agrees that small boards are unique', () => {
  const ungraded = Array.from({ length: 60 }, (_, seed) =>
    zigZag.generate({ width: 5, height: 5, seed: `${seed}` }),
  );
  for (const puzzle of [...levels(1, 22), ...ungraded]) assert.equal(everySolution(puzzle).length, 1);
});

test('a size out of range is refused', () => {
  for (const width of [3, 13])
    assert.throws(() => zigZag.generate({ width, height: 6, seed: '' }), /width.*from 4 to 12/);
});
