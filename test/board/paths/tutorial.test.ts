import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DragTutorial, lengthToShow } from '../../../src/board/paths/art/tutorial.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { hint as linkHint } from '../../../src/games/number-link/puzzle/hint.ts';
import { hint as zigZagHint } from '../../../src/games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import { cellAtPoint } from '../../../src/logic/shape.ts';
import type { Batch } from '../../../src/render/batch.ts';
import { numberLinkBoard, zigZagBoard } from './test-board.ts';

const GAMES = [
  { name: 'Zig Zag', kit: zigZag, boardOf: zigZagBoard, hint: zigZagHint },
  { name: 'Number Link', kit: numberLink, boardOf: numberLinkBoard, hint: linkHint },
];

/** Takes any drawing call, and lists the arguments of each `line`. */
function recorder() {
  const lines: number[][] = [];
  const batch: Batch = new Proxy({} as Batch, {
    get:
      (_, name) =>
      (...values: number[]) => {
        if (name === 'line') lines.push(values);
        return batch;
      },
  });
  return { batch, lines };
}

function plan({ kit, boardOf }: (typeof GAMES)[number], level: number, pack?: string) {
  const puzzle = kit.generate({ level, pack });
  const board = boardOf(puzzle);
  const tutorial = new DragTutorial(board.input.layout.grid);
  tutorial.route = board.style.tutorial(puzzle, kit.solve(puzzle).solution);
  /** Shows a frame, and finds the cell under the fingertip. */
  const show = (seconds: number, still = false) => {
    const moving = tutorial.advance(seconds, still);
    const { batch, lines } = recorder();
    tutorial.drawHand(batch);
    const [x, y, , , width] = lines[0];
    const cell = cellAtPoint(puzzle, { x, y })!;
    return { moving, cell, visible: width > 0 };
  };
  return { puzzle, board, route: tutorial.route, show };
}

for (const game of GAMES) {
  test(`${game.name}: a player who copies the hand joins two numbers, and makes no mistake`, () => {
    for (const level of [1, 2, 3, 12]) {
      const { puzzle, board, route, show } = plan(game, level);
      const cells = [...new Set(Array.from({ length: 130 }, () => show(1 / 60).cell))];
      assert.deepEqual(cells, route);
      board.drag(cells[0], ...cells.slice(1));
      assert.equal(board.input.layout.paths[0].numbers.length, 2);
      assert.notEqual(game.hint(puzzle, board.state.marks, true).rule, 'mistake');
    }
  });
}

test("on a pack's first level the hand takes the warp or the bridge, and never crosses the board in a jump", () => {
  const shown = [
    [GAMES[0], 'warps'],
    [GAMES[1], 'warps'],
    [GAMES[1], 'bridges'],
  ] as const;
  for (const [game, pack] of shown) {
    const { puzzle, route, show } = plan(game, 1, pack);
    assert.ok(lengthToShow(puzzle, route) > 0);
    assert.deepEqual(
      [...new Set(Array.from({ length: 130 }, () => show(1 / 60).cell))].filter((cell) => cell !== undefined),
      route,
    );
  }
});

test('the hand comes to rest in sight at the end of its route, and at once with reduced motion', () => {
  const { route, show } = plan(GAMES[0], 1);
  const resting = { moving: false, cell: route.at(-1), visible: true };
  assert.deepEqual(show(0, true), resting);
  assert.equal(show(5).moving, true);
  assert.deepEqual(show(6), resting);
});
