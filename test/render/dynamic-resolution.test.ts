import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DynamicResolution } from '../../src/render/dynamic-resolution.ts';

/** Each ratio in turn over a minute of a 60 Hz display, where `work` gives a frame's milliseconds. */
function ratiosOver(displayRatio, work) {
  const resolution = new DynamicResolution();
  const ratios = [resolution.ratio(displayRatio)];
  for (let frame = 0; frame < 3600; frame++) {
    resolution.record(Math.ceil(work(ratios.at(-1), frame) * 0.06) / 60, displayRatio);
    if (resolution.ratio(displayRatio) !== ratios.at(-1)) ratios.push(resolution.ratio(displayRatio));
  }
  return ratios;
}

test('a fast device keeps its ratio, through hitches too', () => {
  assert.deepEqual(
    ratiosOver(3, (_, frame) => (frame % 10 ? 5 : 200)),
    [3],
  );
});

test('a device short of fill rate settles on the highest smooth ratio, and seldom tries again', () => {
  assert.deepEqual(
    ratiosOver(3, (ratio) => 6 * ratio ** 2),
    [3, 2.13, 1.5, 2.13, 1.5, 2.13, 1.5],
  );
});

test('the ratio never falls under 1', () => {
  assert.deepEqual(
    ratiosOver(2.5, (ratio) => 400 * ratio ** 2),
    [2.5, 1.775, 1.25, 1],
  );
  assert.deepEqual(
    ratiosOver(1, () => 100),
    [1],
  );
});

test('a steady 30 Hz display gets its ratio back after one try', () => {
  assert.deepEqual(
    ratiosOver(3, () => 33),
    [3, 2.13, 3],
  );
});

test('a 30 Hz display that then falls behind still gets a lower ratio', () => {
  assert.equal(
    ratiosOver(3, (ratio, frame) => (frame < 600 ? 33 : Math.max(33, 7 * ratio ** 2))).at(-1),
    2.13,
  );
});

test('the ratio comes back when a load passes', () => {
  assert.deepEqual(
    ratiosOver(3, (ratio, frame) => (frame < 100 ? 3 * ratio ** 2 : 5)),
    [3, 2.13, 3],
  );
});
