import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { coveringRects } from '../../../src/board/view/art/covering-rects.ts';

test('a plain board is one rectangle', () => {
  const grid = { width: 50, height: 40 };
  assert.deepEqual(
    coveringRects(grid, () => true),
    [{ x: 0, y: 0, ...grid }],
  );
});

test('rectangles cover each cell of a silhouette once, and no other', () => {
  const silhouettes = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
  const property = fc.property(silhouettes, (covered) => {
    const layers = covered.map(() => 0);
    for (const { x, y, width, height } of coveringRects({ width: 4, height: 5 }, (cell) => covered[cell])) {
      assert.ok(x + width <= 4);
      for (let row = y; row < y + height; row++)
        for (let column = x; column < x + width; column++) layers[row * 4 + column]++;
    }
    assert.deepEqual(layers, covered.map(Number));
  });
  fc.assert(property, { seed: 1 });
});
