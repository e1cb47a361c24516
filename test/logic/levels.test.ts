import assert from 'node:assert/strict';
import { test } from 'node:test';
import { specOf, isBreather, nearestGrade } from '../../src/logic/levels.ts';
import { DIFFICULTIES } from '../../src/logic/puzzle.ts';

const SIZES = { min: 5, max: 14 };
const at = (level: number) => specOf({ level }, SIZES);

test('the first levels are the smallest and plainest, and late ones the largest', () => {
  for (const level of [1, 2, 3]) assert.deepEqual([at(level).width, at(level).challenge], [5, 0]);
  for (const level of [161, 2001, 1e12 + 1]) assert.equal(at(level).width, 14);
});

test('each wave is at least as hard as the last, and ends on a breather', () => {
  for (let level = 6; level < 2000; level++) {
    const [before, now, next] = [at(level - 1), at(level), at(level + 5)];
    assert.ok(next.width >= now.width && next.challenge! >= now.challenge! && next.challenge! <= 1);
    if (isBreather(level)) assert.ok(now.challenge! < before.challenge! && now.width <= before.width);
  }
});

test('a difficulty sets the challenge, and an order without one has none', () => {
  const order = { width: 6, height: 9, seed: 'a' };
  const challenges = DIFFICULTIES.map((difficulty) => specOf({ ...order, difficulty }, SIZES).challenge);
  assert.deepEqual(challenges, [0, 1 / 3, 2 / 3, 1]);
  assert.equal(specOf(order, SIZES).challenge, undefined);
});

test('the nearest of a bounded number of candidates wins, and a near hit ends the search', () => {
  const candidate = (attempt: number) => ({ puzzle: attempt, grade: [10, 80, 45, 21, 20][attempt] });
  assert.equal(nearestGrade(50, 2, candidate), 1);
  assert.equal(nearestGrade(50, 5, candidate), 2);
  assert.equal(nearestGrade(20, 5, candidate), 3);
});
