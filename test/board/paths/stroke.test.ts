import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DragTracker } from '../../../src/board/paths/drag-tracker.ts';
import { Stroke } from '../../../src/board/paths/stroke.ts';
import { Topology } from '../../../src/logic/topology.ts';
import { areNeighbours, cellCount, neighboursOf } from '../../../src/logic/grid.ts';
import { type TestBoard, numberLinkBoard, zigZagBoard } from './test-board.ts';

const SEEDED = { seed: 3, numRuns: 300 };
const BOARDS = {
  'Number Link': () => numberLinkBoard('1 . . . 2\n. . 3 . .\n. . . . .\n. 2 . 1 .\n3 . . . .'),
  'Zig Zag': () => zigZagBoard('1 . . . .\n. .| . 2 .\n. 3 ._ . .\n. . . 4 .\n. 5 . . .'),
};

/** A first cell, and which neighbour to take at each step. */
const walk = fc.tuple(fc.nat(24), fc.array(fc.nat(11), { maxLength: 25, size: 'max' }));
const walks = fc.array(walk, { maxLength: 12, size: 'max' });

function towards({ base, tip }: Stroke, choice: number): number {
  const neighbours = neighboursOf(base.grid, tip);
  return neighbours[choice % neighbours.length];
}

function scribble(board: TestBoard, [start, choices]: [number, number[]]): void {
  const stroke = new Stroke(board.input.layout, start, choices.length % 2 === 0);
  for (const choice of choices) {
    stroke.step(towards(stroke, choice));
    const { cells, layout } = stroke;
    assert.ok(board.puzzleRules.isValid(board.state.puzzle, layout.marks));
    assert.ok(cells.slice(1).every((cell, index) => layout.links[cell].includes(cells[index])));
  }
  assert.equal(board.play(stroke.move), stroke.move.length > 0);
}

for (const [name, open] of Object.entries(BOARDS)) {
  test(`${name}: any scribble stays valid, and undoes to an empty board`, () => {
    const property = fc.property(walks, (strokes) => {
      const board = open() as TestBoard;
      for (const stroke of strokes) scribble(board, stroke);
      while (board.play('undo'));
      assert.deepEqual(board.paths, []);
    });
    fc.assert(property, SEEDED);
  });

  test(`${name}: backing off restores whatever a stroke cut`, () => {
    const property = fc.property(walks, walk, (strokes, [start, choices]) => {
      const board = open() as TestBoard;
      for (const stroke of strokes) scribble(board, stroke);
      const stroke = new Stroke(board.input.layout, start);
      const { length } = stroke.cells;
      for (const choice of choices) {
        const to = towards(stroke, choice);
        if (!stroke.cells.includes(to) && to !== stroke.ahead[1]) stroke.step(to);
      }
      while (stroke.cells.length > length) stroke.back();
      assert.deepEqual(stroke.move, []);
    });
    fc.assert(property, SEEDED);
  });
}

test('however a finger jumps, it enters only neighbours, on the board', () => {
  const grid = { width: 9, height: 6 };
  const coordinate = fc.double({ min: -5, max: 15, noNaN: true });
  const property = fc.property(fc.array(fc.record({ x: coordinate, y: coordinate })), (points) => {
    const tracker = new DragTracker(new Topology(grid), { x: 0.5, y: 0.5 }, 0);
    const cells = [0, ...points.flatMap((point) => tracker.moveTo(point).map(({ to }) => to))];
    assert.ok(cells.every((cell) => cell >= 0 && cell < cellCount(grid)));
    assert.ok(cells.slice(1).every((cell, index) => areNeighbours(grid, cell, cells[index])));
  });
  fc.assert(property, SEEDED);
});
