import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import { cornersOf } from '../../support/corners.ts';
import { type TestBoard, numberLinkBoard, zigZagBoard } from './test-board.ts';

//  0  1  2  3
//  4  5  6  7
//  8  9 10 11
// 12 13 14 15
const PAIRS = '1 . . 1\n2 . . 2\n. . . .\n3 . . 3';
const STOPS = '1 . . .\n. .| . 2\n3 . . .\n4 . . .';

describe('a level can be won', () => {
  const ways: Record<string, (board: TestBoard, cells: number[]) => void> = {
    'by drags that touch only the corners': (board, cells) =>
      board.drag(cells[0], ...cornersOf(board.state.puzzle, cells)),
    'by drags from the far end': (board, cells) => board.drag(cells.at(-1)!, ...cells.toReversed()),
    'by taps on the corners': (board, cells) => board.tap(...cornersOf(board.state.puzzle, cells)),
    'by keys': (board, cells) => board.type(...cells),
    'by a screen reader that clicks each cell': (board, cells) =>
      cells.forEach((cell) => board.input.pick(cell)),
  };
  const levels = [1, 2, 5, 20, 60].flatMap((level) => {
    const [link, zig] = [numberLink.generate({ level }), zigZag.generate({ level })];
    return [
      { open: () => numberLinkBoard(link), paths: numberLink.solve(link).solution! },
      { open: () => zigZagBoard(zig), paths: [zigZag.solve(zig).solution!] },
    ];
  });
  for (const [way, draw] of Object.entries(ways)) {
    test(way, () => {
      for (const { open, paths } of levels) {
        const board = open() as TestBoard;
        for (const cells of paths) draw(board, cells);
        assert.deepEqual([board.state.solved, board.state.mistakes], [true, 0]);
      }
    });
  }
});

describe('a drag', () => {
  test('is one move, and backing up within it erases for free', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(4, 8, 11, 9);
    assert.deepEqual(board.paths, [[4, 8, 9]]);
    assert.deepEqual([board.state.moves, board.state.mistakes], [1, 0]);
  });

  test('ignores a tremor across a border', () => {
    const board = numberLinkBoard(PAIRS);
    board.hold(0);
    for (const x of [1.05, 0.95, 1.05]) board.input.drag({ x, y: 0.5 });
    assert.deepEqual(board.cues, ['press']);
  });

  test('slides along the edge when it leaves the board', () => {
    const board = numberLinkBoard(PAIRS);
    board.hold(0);
    board.input.release({ x: 9, y: -3 });
    assert.deepEqual(board.paths, [[0, 1, 2, 3]]);
  });

  test('cuts a path that it crosses, and mends it by backing off', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(4, 7);
    board.hold(0, 1, 9);
    assert.deepEqual(board.paths, [
      [0, 1, 5, 9],
      [7, 6],
    ]);
    assert.ok(board.cues.includes('cut'));
    board.lift(1);
    assert.deepEqual(board.paths, [
      [0, 1],
      [4, 5, 6, 7],
    ]);
    assert.equal(board.state.mistakes, 0);
  });

  test('makes a cut final on release, and one undo takes it all back', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(4, 7);
    board.drag(0, 1, 9);
    assert.equal(board.state.mistakes, 1);
    board.play('undo');
    assert.deepEqual(board.paths, [[4, 5, 6, 7]]);
  });

  test('reroutes a joined pair from either end', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(4, 7);
    board.drag(7, 6, 10, 8, 4);
    assert.deepEqual(board.paths, [[4, 8, 9, 10, 6, 7]]);
  });

  test('is dropped when a second finger cancels it', () => {
    const board = numberLinkBoard(PAIRS);
    board.hold(0, 2);
    assert.equal(board.input.cancel(), true);
    board.lift(3);
    assert.deepEqual([board.paths, board.state.moves], [[], 0]);
  });

  test('stops at another number, and says why once', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(0, 12);
    assert.deepEqual([board.paths, board.announced], [[], ['1 joins the other 1, not 2.']]);
  });
});

describe('in Zig Zag', () => {
  test('a wall and a stop out of turn both refuse', () => {
    const board = zigZagBoard(STOPS);
    board.drag(0, 4, 8);
    assert.equal(inEnglish(board.input.refusal!), 'Stop 2 comes next, not 3.');
    board.drag(4, 6);
    assert.equal(inEnglish(board.input.refusal!), 'A wall is in the way.');
    assert.deepEqual(board.paths, [[0, 4, 5]]);
  });

  test('brushing against the path does not throw it away', () => {
    const board = zigZagBoard(STOPS);
    board.drag(0, 3, 11, 9, 1);
    assert.deepEqual(board.paths, [[0, 1, 2, 3, 7, 11, 10, 9, 5]]);
  });

  test('a loose stretch is taken in when the path meets it', () => {
    const board = zigZagBoard(STOPS);
    board.drag(2, 3, 7);
    board.drag(0, 2);
    assert.deepEqual(board.paths, [[0, 1, 2, 3, 7]]);
  });

  test('a path that ended too soon backs up from its last stop', () => {
    const board = zigZagBoard(STOPS);
    board.drag(0, 3, 11, 8, 12);
    assert.deepEqual(board.input.layout.gaps, [4, 5, 6, 13, 14, 15]);
    board.drag(12, 8, 9);
    assert.deepEqual(board.paths, [[0, 1, 2, 3, 7, 11, 10, 9]]);
  });
});

describe('without a drag', () => {
  test('a tap back along the path erases, and no tap cuts', () => {
    const board = numberLinkBoard(PAIRS);
    board.drag(4, 7);
    board.tap(0, 2, 1, 9);
    assert.deepEqual(board.paths, [
      [0, 1],
      [4, 5, 6, 7],
    ]);
  });

  test('a refused key holds the cursor back, and Backspace erases', () => {
    const board = numberLinkBoard(PAIRS);
    board.type(0);
    assert.equal(board.input.step(0, 4), false);
    board.input.step(0, 1);
    board.input.step(1, 2);
    board.input.erase(2);
    assert.deepEqual(board.paths, [[0, 1]]);
  });

  test('what keys have drawn outlasts a pause and a loss of focus', () => {
    const board = numberLinkBoard(PAIRS);
    board.type(0, 1, 2);
    board.paused = true;
    board.input.cancel();
    board.paused = false;
    board.input.cancel();
    assert.deepEqual([board.paths, board.state.moves], [[[0, 1, 2]], 1]);
  });
});
