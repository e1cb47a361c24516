import assert from 'node:assert/strict';
import { test } from 'node:test';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Order } from '../../../src/logic/puzzle.ts';
import { checkDifficulties, checkFair, checkLevels } from '../../logic/check-levels.ts';
import { assertGolden, byLevel } from '../../support/golden.ts';
import { subject } from './puzzle-support.ts';

test('levels 1 to 200 are unique, differ, rise in grade, yield to hints, and never change', () => {
  const texts: string[] = [];
  const generate = (order: Order) => {
    const puzzle = numberLink.generate(order);
    texts.push(numberLink.format(puzzle));
    return puzzle;
  };
  const grades = checkLevels({ ...subject, kit: { ...numberLink, generate } });
  assert.ok(
    grades.slice(0, 3).every((grade) => grade <= 5),
    'the first levels need only the plainest steps',
  );
  assert.equal(new Set(texts).size, texts.length);
  // Players compare levels by number. If this must change, so must the rules version.
  assertGolden(new URL('levels.golden.json', import.meta.url), byLevel(texts));
});

test('each difficulty is harder than the last', () => {
  for (const side of [5, 9]) checkDifficulties(subject, side, { seeds: 3, gap: 1.2 });
});

test('rectangles are fair too, and a seed always gives the same board', () => {
  for (const [width, height] of [
    [5, 14],
    [14, 5],
    [9, 12],
  ]) {
    const order = { width, height, seed: 'oblong', difficulty: 'hard' } as const;
    const puzzle = numberLink.generate(order);
    assert.deepEqual([puzzle.width, puzzle.height], [width, height]);
    checkFair(subject, puzzle);
    assert.deepEqual(numberLink.generate(order), puzzle);
    assert.notDeepEqual(numberLink.generate({ ...order, seed: 'other' }), puzzle);
  }
});

test('an order that cannot be filled is refused', () => {
  for (const order of [{ level: 0 }, { width: 4, height: 5, seed: '' }, { width: 5, height: 15, seed: '' }])
    assert.throws(() => numberLink.generate(order), { name: 'PuzzleError', message: /Malformed order at/ });
});
