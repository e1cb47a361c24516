import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardLoaders } from '../../../src/board/looks/boards/loaders.ts';
import { inkOn, PALETTES, pathColour } from '../../../src/board/view/art/palette.ts';
import { contrast } from '../../../src/render/colour.ts';

/** Björn Ottosson's Oklab, in which equal distances look about equally different. About 0.02 is just noticeable. */
function oklab(colour) {
  const times = (rows, vector) =>
    rows.map((row) => row.reduce((sum, weight, i) => sum + weight * vector[i], 0));
  const linear = [16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** 2.2);
  // prettier-ignore
  const cones = times([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], linear);
  // prettier-ignore
  return times([[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], cones.map(Math.cbrt));
}

const apart = (a, b) => Math.hypot(...oklab(a).map((value, axis) => value - oklab(b)[axis]));
const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

const bought = await Promise.all(
  Object.entries(boardLoaders).map(async ([name, load]) => [name, (await load()).look.palette]),
);

for (const [theme, palette] of [...Object.entries(PALETTES), ...bought]) {
  const { paths, board, cell, ink, wall, accent, danger, hint, neutral } = palette;

  test(`${theme} has at least 14 path colours, far from each other and from the cells`, () => {
    assert.ok(paths.length >= 14);
    for (const [index, colour] of paths.entries()) {
      assert.ok(apart(colour, cell) > 0.15, `${hex(colour)} on a cell`);
      for (const other of paths.slice(0, index))
        assert.ok(apart(colour, other) > 0.09, `${hex(colour)} and ${hex(other)}`);
    }
    assert.equal(pathColour(palette, paths.length + 1), paths[1]);
  });

  test(`text in ${theme} stands at 4.5:1, and marks at 3:1`, () => {
    for (const colour of [...paths, accent, danger, hint])
      assert.ok(contrast(inkOn(colour), colour) >= 4.5, hex(colour));
    assert.ok(contrast(ink, cell) >= 4.5);
    assert.ok(contrast(wall, board) >= 3);
    for (const colour of [wall, danger, hint, neutral]) assert.ok(contrast(colour, cell) >= 3, hex(colour));
  });
}
