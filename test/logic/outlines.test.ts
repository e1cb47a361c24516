import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../src/core/random.ts';
import { columnOf, rowOf } from '../../src/logic/grid.ts';
import { type Box, type Outline, randomOutline } from '../../src/logic/outlines.ts';
import { Topology } from '../../src/logic/topology.ts';

const BOXES: Box[] = [
  { width: 6, height: 7 },
  { width: 7, height: 8 },
  { width: 9, height: 11 },
  { width: 7, height: 7, grid: 'hex' },
  { width: 6, height: 6, grid: 'hex' },
];

function isWholeWithout(outline: Outline, missing: number): boolean {
  const topology = new Topology({ ...outline, holes: [...outline.holes, missing] });
  const reached = new Set([topology.cells[0]]);
  for (const cell of reached) for (const next of topology.neighboursOf(cell)) reached.add(next);
  return reached.size === topology.area;
}

for (const box of BOXES)
  test(`outlines of ${box.width}×${box.height} ${box.grid ?? 'square'} cells are varied, symmetric and whole`, () => {
    const random = seeded('outlines');
    const outlines = Array.from({ length: 25 }, () => randomOutline(box, random));
    assert.ok(new Set(outlines.map(({ holes }) => holes.join())).size >= 10);
    const mirrored = (cell: number): number => cell + box.width - 1 - 2 * columnOf(box, cell);
    const turned = (cell: number): number => box.width * box.height - 1 - cell;
    for (const outline of outlines) {
      const { holes } = outline;
      const { cells } = new Topology(outline);
      assert.ok(holes.length > 0);
      assert.ok([mirrored, turned].some((map) => holes.every((hole) => holes.includes(map(hole)))));
      assert.equal(new Set(cells.map((cell) => rowOf(box, cell))).size, box.height);
      assert.equal(new Set(cells.map((cell) => columnOf(box, cell))).size, box.width);
      assert.ok(cells.every((cell) => isWholeWithout(outline, cell)));
    }
  });

test('a box with no room for an outline is left whole', () => {
  assert.deepEqual(randomOutline({ width: 2, height: 2 }, seeded('')), { width: 2, height: 2, holes: [] });
});
