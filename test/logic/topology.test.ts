import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { distance } from '../../src/core/maths.ts';
import { boxCellOf, cellAtPoint, centreOf, extentOf } from '../../src/logic/shape.ts';
import { edgeCountOf, NONE, Topology } from '../../src/logic/topology.ts';

const SEED = { seed: 17, numRuns: 300 };

const shapes = fc
  .record({
    width: fc.integer({ min: 3, max: 7 }),
    height: fc.integer({ min: 3, max: 7 }),
    kind: fc.constantFrom('plain', 'wrap', 'hex'),
    cells: fc.uniqueArray(fc.nat(48), { maxLength: 8 }),
  })
  .map(({ width, height, kind, cells }) => {
    const inBox = cells.filter((cell) => cell < width * height);
    const holes = inBox.filter((_, index) => index % 2 === 0);
    const bridges = kind === 'hex' ? [] : inBox.filter((_, index) => index % 2 === 1);
    return { width, height, holes, bridges, wrap: kind === 'wrap', ...(kind === 'hex' && { grid: 'hex' }) };
  });

test('cells are adjacent when their centres are one apart, round the edges if the board wraps', () => {
  fc.assert(
    fc.property(shapes, (shape) => {
      const topology = new Topology(shape);
      const cells = topology.cells.filter((cell) => cell === boxCellOf(shape, cell));
      for (const a of cells)
        for (const b of cells) {
          const [from, to] = [centreOf(shape, a), centreOf(shape, b)];
          const gap = (length, side) => (shape.wrap ? Math.min(length, side - length) : length);
          const apart = Math.hypot(
            gap(Math.abs(from.x - to.x), shape.width),
            gap(Math.abs(from.y - to.y), shape.height),
          );
          assert.equal(topology.directionBetween(a, b) !== NONE, Math.abs(apart - 1) < 1e-9);
        }
    }),
    SEED,
  );
});

test('each step has one edge, which a wall closes from both sides', () => {
  fc.assert(
    fc.property(shapes, (shape) => {
      const topology = new Topology(shape);
      const edges = [...Array(edgeCountOf(shape)).keys()].filter(
        (edge) => topology.cellsOfEdge(edge)[1] !== NONE,
      );
      assert.equal(2 * edges.length, topology.cells.flatMap((cell) => topology.neighboursOf(cell)).length);
      for (const edge of edges) {
        const [a, b] = topology.cellsOfEdge(edge);
        assert.deepEqual([topology.edgeBetween(a, b), topology.edgeBetween(b, a)], [edge, edge]);
        if (edge % 7 > 0) continue;
        const walled = new Topology({ ...shape, walls: [[boxCellOf(shape, b), boxCellOf(shape, a)]] });
        assert.deepEqual([...walled.walls], [edge]);
        assert.ok(!walled.neighboursOf(a).includes(b) && !walled.neighboursOf(b).includes(a));
      }
    }),
    SEED,
  );
});

test('a bridge is crossed straight, by two paths that never meet', () => {
  const topology = new Topology({ width: 3, height: 3, bridges: [4] });
  assert.deepEqual(topology.neighboursOf(4), [5, 3]);
  assert.deepEqual(topology.neighboursOf(topology.deckOf(4)), [7, 1]);
});

test('the first column of hexagons sits lower than the second', () => {
  assert.deepEqual(new Topology({ width: 3, height: 3, grid: 'hex' }).neighboursOf(3), [7, 6, 0, 4]);
});

test('a point lies in the cell whose centre is nearest', () => {
  const share = fc.integer({ min: 1, max: 996 }).map((whole) => whole / 997);
  fc.assert(
    fc.property(shapes, share, share, (shape, across, down) => {
      const { width, height } = extentOf(shape);
      const point = { x: across * width, y: down * height };
      const gaps = [...Array(shape.width * shape.height).keys()].map((cell) =>
        distance(centreOf(shape, cell), point),
      );
      const cell = cellAtPoint(shape, point);
      if (cell === undefined) assert.ok(shape.grid === 'hex' && Math.min(...gaps) > 0.5);
      else assert.equal(gaps[cell], Math.min(...gaps));
    }),
    SEED,
  );
});
