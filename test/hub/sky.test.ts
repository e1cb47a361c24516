import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skyAt } from '../../src/hub/frame/sky.ts';

test('every minute of the day has a sky', () => {
  for (let minute = 0; minute < 24 * 60; minute++) {
    assert.match(skyAt(minute / 60).join(';'), /^(color-mix\(in oklab, #\w{6}, #\w{6} (\d\d?|100)%\);?){3}$/);
  }
});

test('night, dawn, day and dusk differ, and blend between their hours', () => {
  assert.equal(new Set([1, 6.5, 13, 19].map((hour) => skyAt(hour)[1])).size, 4);
  assert.match(skyAt(17.5)[1], / 50%/);
});
