import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { gameHash, parseRoute } from '../../src/hub/route.ts';

function placeOf(hash: string) {
  const { page, attributes } = parseRoute(hash);
  return { page, attributes };
}

test('an empty hash is the home screen', () => {
  for (const hash of ['', '#', '#/', '#/?utm=1'])
    assert.deepEqual(placeOf(hash), { page: '', attributes: {} });
});

test('a slash at either end is optional', () => {
  for (const hash of ['#number-nexus', '#/number-nexus/'])
    assert.equal(parseRoute(hash).page, 'number-nexus');
});

test('only the setup becomes attributes', () => {
  const { attributes } = parseRoute('#/number-nexus?mode=timed&storage=off&onclick=go&seed=why?');
  assert.deepEqual(attributes, { mode: 'timed', seed: 'why?' });
});

test('any setup survives the address bar', () => {
  const text = fc.string({ unit: 'binary' });
  const setups = fc.record({ mode: text, level: fc.nat(), seed: text, puzzle: text }, { requiredKeys: [] });
  fc.assert(
    fc.property(setups, (setup) => {
      const { hash } = new URL(gameHash('zig-zag', setup), 'https://example.com');
      const attributes = Object.fromEntries(
        Object.entries(setup).map(([key, value]) => [key, String(value)]),
      );
      assert.deepEqual(placeOf(hash), { page: 'zig-zag', attributes });
    }),
    { seed: 1 },
  );
});
