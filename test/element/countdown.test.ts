import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Countdown } from '../../src/element/countdown.ts';

for (const step of [1, 2, 6]) {
  test(`a countdown takes 90 ticks, ${step} at a time, and tells each count once`, () => {
    const told: number[] = [];
    const countdown = new Countdown((count) => told.push(count));
    countdown.reset(true);
    let passed = 0;
    for (let tick = 0; tick < 120; tick += step) passed += countdown.spend(step);
    assert.deepEqual([told, passed, countdown.running], [[3, 2, 1, 0], 30, false]);
  });
}

test('a countdown that is called off holds nothing back', () => {
  const countdown = new Countdown(() => assert.fail('It counted'));
  countdown.reset(true);
  countdown.reset(false);
  assert.equal(countdown.spend(4), 4);
});
