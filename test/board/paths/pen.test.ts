import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import { cornersOf } from '../../support/corners.ts';
import { type Desk, linkDesk, zigDesk } from './desk.ts';

//  0  1  2  3
//  4  5  6  7
//  8  9 10 11
// 12 13 14 15
const PAIRS = '1 . . 1\n2 . . 2\n. . . .\n3 . . 3';
const STOPS = '1 . . .\n. .| . 2\n3 . . .\n4 . . .';

describe('a level can be won', () => {
  const ways: Record<string, (desk: Desk, cells: number[]) => void> = {
    'by drags that touch only the corners': (desk, cells) => desk.drag(cells[0], ...cornersOf(cells)),
    'by drags from the far end': (desk, cells) => desk.drag(cells.at(-1)!, ...cells.toReversed()),
    'by taps on the corners': (desk, cells) => desk.tap(...cornersOf(cells)),
    'by keys': (desk, cells) => desk.type(...cells),
    'by a screen reader that clicks each cell': (desk, cells) => cells.forEach((cell) => desk.pen.pick(cell)),
  };
  const levels = [1, 2, 5, 20, 60].flatMap((level) => {
    const [link, zig] = [numberLink.generate({ level }), zigZag.generate({ level })];
    return [
      { open: () => linkDesk(link), paths: numberLink.solve(link).solution! },
      { open: () => zigDesk(zig), paths: [zigZag.solve(zig).solution!] },
    ];
  });
  for (const [way, draw] of Object.entries(ways)) {
    test(way, () => {
      for (const { open, paths } of levels) {
        const desk = open() as Desk;
        for (const cells of paths) draw(desk, cells);
        assert.deepEqual([desk.state.solved, desk.state.mistakes], [true, 0]);
      }
    });
  }
});

describe('a drag', () => {
  test('is one move, and backing up within it erases for free', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(4, 8, 11, 9);
    assert.deepEqual(desk.paths, [[4, 8, 9]]);
    assert.deepEqual([desk.state.moves, desk.state.mistakes], [1, 0]);
  });

  test('ignores a tremor across a border', () => {
    const desk = linkDesk(PAIRS);
    desk.hold(0);
    for (const x of [1.05, 0.95, 1.05]) desk.pen.drag({ x, y: 0.5 });
    assert.deepEqual(desk.cues, ['press']);
  });

  test('slides along the edge when it leaves the board', () => {
    const desk = linkDesk(PAIRS);
    desk.hold(0);
    desk.pen.release({ x: 9, y: -3 });
    assert.deepEqual(desk.paths, [[0, 1, 2, 3]]);
  });

  test('cuts a path that it crosses, and mends it by backing off', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(4, 7);
    desk.hold(0, 1, 9);
    assert.deepEqual(desk.paths, [
      [0, 1, 5, 9],
      [7, 6],
    ]);
    assert.ok(desk.cues.includes('cut'));
    desk.lift(1);
    assert.deepEqual(desk.paths, [
      [0, 1],
      [4, 5, 6, 7],
    ]);
    assert.equal(desk.state.mistakes, 0);
  });

  test('makes a cut final on release, and one undo takes it all back', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(4, 7);
    desk.drag(0, 1, 9);
    assert.equal(desk.state.mistakes, 1);
    desk.play('undo');
    assert.deepEqual(desk.paths, [[4, 5, 6, 7]]);
  });

  test('reroutes a joined pair from either end', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(4, 7);
    desk.drag(7, 6, 10, 8, 4);
    assert.deepEqual(desk.paths, [[4, 8, 9, 10, 6, 7]]);
  });

  test('is dropped when a second finger cancels it', () => {
    const desk = linkDesk(PAIRS);
    desk.hold(0, 2);
    assert.equal(desk.pen.cancel(), true);
    desk.lift(3);
    assert.deepEqual([desk.paths, desk.state.moves], [[], 0]);
  });

  test('stops at another number, and says why once', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(0, 12);
    assert.deepEqual([desk.paths, desk.said], [[], ['1 joins the other 1, not 2.']]);
  });
});

describe('in Zig Zag', () => {
  test('a wall and a stop out of turn both refuse', () => {
    const desk = zigDesk(STOPS);
    desk.drag(0, 4, 8);
    assert.equal(desk.pen.refusal, 'Stop 2 comes next, not 3.');
    desk.drag(4, 6);
    assert.equal(desk.pen.refusal, 'A wall is in the way.');
    assert.deepEqual(desk.paths, [[0, 4, 5]]);
  });

  test('brushing against the path does not throw it away', () => {
    const desk = zigDesk(STOPS);
    desk.drag(0, 3, 11, 9, 1);
    assert.deepEqual(desk.paths, [[0, 1, 2, 3, 7, 11, 10, 9, 5]]);
  });

  test('a loose stretch is taken in when the path meets it', () => {
    const desk = zigDesk(STOPS);
    desk.drag(2, 3, 7);
    desk.drag(0, 2);
    assert.deepEqual(desk.paths, [[0, 1, 2, 3, 7]]);
  });

  test('a path that ended too soon backs up from its last stop', () => {
    const desk = zigDesk(STOPS);
    desk.drag(0, 3, 11, 8, 12);
    assert.deepEqual(desk.pen.layout.gaps, [4, 5, 6, 13, 14, 15]);
    desk.drag(12, 8, 9);
    assert.deepEqual(desk.paths, [[0, 1, 2, 3, 7, 11, 10, 9]]);
  });
});

describe('without a drag', () => {
  test('a tap back along the path erases, and no tap cuts', () => {
    const desk = linkDesk(PAIRS);
    desk.drag(4, 7);
    desk.tap(0, 2, 1, 9);
    assert.deepEqual(desk.paths, [
      [0, 1],
      [4, 5, 6, 7],
    ]);
  });

  test('a refused key holds the cursor back, and Backspace erases', () => {
    const desk = linkDesk(PAIRS);
    desk.type(0);
    assert.equal(desk.pen.step(0, 4), false);
    desk.pen.step(0, 1);
    desk.pen.step(1, 2);
    desk.pen.erase(2);
    assert.deepEqual(desk.paths, [[0, 1]]);
  });

  test('what keys have drawn outlasts a pause and a loss of focus', () => {
    const desk = linkDesk(PAIRS);
    desk.type(0, 1, 2);
    desk.paused = true;
    desk.pen.cancel();
    desk.paused = false;
    desk.pen.cancel();
    assert.deepEqual([desk.paths, desk.state.moves], [[[0, 1, 2]], 1]);
  });
});
