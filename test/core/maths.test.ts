import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { atan2, clamp, cos, distance, mix, sin, TAU } from '../../src/core/maths.ts';
import { forAll } from './toy-game.ts';

const within = (limit) => fc.integer({ min: -1e9, max: 1e9 }).map((n) => (n / 1e9) * limit);

function assertAccurate(angle) {
  assert.ok(Math.abs(sin(angle) - Math.sin(angle)) < 1e-9, `sin(${angle})`);
  assert.ok(Math.abs(cos(angle) - Math.cos(angle)) < 1e-9, `cos(${angle})`);
}

test('sine and cosine are within 1e-9 all round the circle', () => {
  for (let step = -8192; step <= 8192; step++) assertAccurate((step * TAU) / 4096);
});

test('they stay so after a hundred thousand turns', () => {
  forAll(within(1e5 * TAU), assertAccurate);
});

test('distance agrees with hypot', () => {
  const point = fc.record({ x: within(1000), y: within(1000) });
  forAll(point, point, (a, b) => Math.abs(distance(a, b) - Math.hypot(a.x - b.x, a.y - b.y)) < 1e-9);
});

test('clamp is the middle of its three numbers', () => {
  forAll(within(10), (value) => clamp(value, -2, 5) === [value, -2, 5].toSorted((a, b) => a - b)[1]);
});

test('mix runs from one end to the other', () => {
  assert.deepEqual(
    [0, 0.25, 1].map((amount) => mix(8, -8, amount)),
    [8, 4, -8],
  );
});

test('atan2 is within 1e-9 all round the circle', () => {
  for (let step = -2047; step <= 2048; step++) {
    const angle = (step * TAU) / 4096;
    assert.ok(Math.abs(atan2(3 * Math.sin(angle), 3 * Math.cos(angle)) - angle) < 1e-9, `at ${angle}`);
  }
  assert.deepEqual([atan2(0, 0), atan2(0, -1)], [0, Math.PI]);
});
