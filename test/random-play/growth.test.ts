import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findLeaks } from './growth.ts';

const ALLOWANCE = { objects: 3, bytes: 0, nodes: 0, listeners: 0 };

const leaksIn = (...series: Record<string, number>[]) =>
  findLeaks(
    series.map((objects) => ({
      objects: new Map(Object.entries(objects)),
      bytes: new Map(),
      nodes: new Map(),
      listeners: new Map(),
    })),
    ALLOWANCE,
  );

test('things made once are no leak, though they raise the total twice running', () => {
  assert.deepEqual(leaksIn({ sprite: 9 }, { sprite: 9, oscillator: 5 }, { sprite: 13, oscillator: 5 }), {});
});

test('a kind that grows each time is a leak, though the total falls', () => {
  assert.deepEqual(leaksIn({ template: 20 }, { template: 10, run: 4 }, { template: 10, run: 9 }), {
    objects: 'The objects keep growing: 20 → 14 → 19. Each time: run +4.',
  });
});

test('the steady gains of several kinds add up', () => {
  assert.deepEqual(leaksIn({}, { run: 2, log: 1 }, { run: 4, log: 2 }), {});
  assert.deepEqual(Object.keys(leaksIn({}, { run: 2, log: 2 }, { run: 4, log: 4 })), ['objects']);
});
