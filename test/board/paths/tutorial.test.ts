import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DragTutorial } from '../../../src/board/paths/art/tutorial.ts';
import { pathGridOf } from '../../../src/games/number-link/rules/game.ts';

test('the hand that hides its route joins two numbers that anyone can see, and draws no line', () => {
  const grid = pathGridOf({
    width: 3,
    height: 2,
    pairs: [
      [0, 2],
      [3, 5],
    ],
    fill: true,
  });
  const linesOf = (tutorial: DragTutorial) => {
    const lines = [];
    while (tutorial.advance(0.1, false)) lines.push(...tutorial.line(0, 0));
    return lines;
  };
  const hidden = new DragTutorial(grid, true);
  assert.deepEqual([hidden.route, linesOf(hidden)], [[0, 2], []]);
  assert.ok(linesOf(Object.assign(new DragTutorial(grid), { route: [0, 1, 2] })).length > 0);
});
