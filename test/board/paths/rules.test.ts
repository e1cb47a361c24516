import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LINE, type Move } from '../../../src/logic/marks.ts';
import { Topology } from '../../../src/logic/topology.ts';
import { zigZagBoard } from './test-board.ts';

const BOARD = '1 . .\n. .| 3\n. . 2';
const along = (...cells: number[]): Move =>
  new Topology({ width: 3, height: 3 }).edgesAlong(cells).map((edge) => [edge, LINE]);

const FORBIDDEN: Record<string, Move> = {
  'a branch': [...along(1, 4, 7), ...along(3, 4)],
  'a loop': along(3, 4, 7, 6, 3),
  'a line through a wall': along(4, 5),
  'a line through an end': along(1, 0, 3),
  // No two cells name these edges. Each cell has two: right, then down.
  'a line off the right edge': [[2 * 2, LINE]],
  'a line off the bottom': [[2 * 7 + 1, LINE]],
  'a stop out of turn': along(0, 1, 2, 5),
};

for (const [name, move] of Object.entries(FORBIDDEN))
  test(`the rules refuse ${name}`, () => assert.equal(zigZagBoard(BOARD).play(move), false));

test('the rules take a loose stretch through a stop', () => {
  assert.equal(zigZagBoard(BOARD).play(along(7, 8, 5)), true);
});
