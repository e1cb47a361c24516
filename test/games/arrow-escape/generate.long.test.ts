import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { shapeOf, SILHOUETTES } from '../../../src/games/arrow-escape/puzzle/silhouettes.ts';
import { checkDifficulties, checkLevels } from '../../logic/check-levels.ts';
import { assertGolden, byLevel } from '../../support/golden.ts';
import { shareFilled, subject } from './reference.ts';

const { format, generate } = arrowEscape;

test('levels 1 to 200 rise in grade, and yield to hints alone', () => void checkLevels(subject));

test('each difficulty is harder than the one before', () => {
  for (const side of [8, 14, 30]) checkDifficulties(subject, side, { seeds: 8, gap: 1.08 });
});

test('every fifth level fills the next silhouette', () => {
  for (const [index, silhouette] of SILHOUETTES.entries()) {
    const name = `silhouette ${index}`;
    const puzzle = generate({ level: 5 * (index + 1) });
    const shape = shapeOf(puzzle, silhouette);
    const cells = puzzle.arrows.flat();
    assert.ok(shareFilled(puzzle) < 0.9 && cells.every((cell) => shape[cell]), name);
    assert.ok(cells.length >= 0.97 * shape.filter(Boolean).length, name);
  }
});

test('levels never change within a rules version', () => {
  const textOf = (level: number) => format(generate({ level }));
  const first = byLevel(Array.from({ length: 200 }, (_, index) => textOf(index + 1)));
  assertGolden(new URL('levels.golden.json', import.meta.url), {
    ...first,
    'level 1000000': textOf(1_000_000),
  });
});

test('a seed decides the board, and a bad order is refused', () => {
  const order = { width: 9, height: 7, seed: 'a' };
  assert.deepEqual(generate(order), generate(order));
  assert.notDeepEqual(generate(order), generate({ ...order, seed: 'b' }));
  assert.throws(() => generate({ ...order, width: 51 }), /width.*3 to 50/);
  assert.throws(() => generate({ level: 0 }), /level/);
});
