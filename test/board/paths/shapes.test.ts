// The pen on boards with holes, walls, bridges, warps and hexagons.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { cursorMoveOf } from '../../../src/board/controls/cursor-keys.ts';
import { distance, mix, type Point } from '../../../src/core/maths.ts';
import { fraction, type Random, seeded } from '../../../src/core/random.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import { rimWalls } from '../../../src/logic/gates.ts';
import { cellCount } from '../../../src/logic/grid.ts';
import { centreOf, extentOf } from '../../../src/logic/shape.ts';
import { cornersOf, dragsOf } from '../../support/corners.ts';
import { numberLinkBoard, type TestBoard, zigZagBoard } from './test-board.ts';

function trace({ input }: TestBoard, ...[first, ...others]: Point[]): void {
  input.press(first);
  for (const point of others) input.drag(point);
  input.release(others.at(-1) ?? first);
}

const at = (x: number, y: number): Point => ({ x, y });

/** A finger that misses each corner, shakes on the way, and is heard from at uneven intervals. */
function clumsy(corners: Point[], random: Random): Point[] {
  const off = ({ x, y }: Point, by: number): Point =>
    at(x + by * (2 * fraction(random) - 1), y + by * (2 * fraction(random) - 1));
  const aims = corners.map((corner) => off(corner, 0.17));
  return aims.flatMap((to, index) => {
    const from = aims[index - 1] ?? to;
    const steps = Math.ceil(distance(from, to) * 5 * fraction(random)) || 1;
    return Array.from({ length: steps }, (_, step) =>
      off(at(mix(from.x, to.x, (step + 1) / steps), mix(from.y, to.y, (step + 1) / steps)), 0.07),
    );
  });
}

const levels = [2, 45].flatMap((level) => [
  ...numberLink.packs.slice(1).map((pack) => {
    const puzzle = numberLink.generate({ pack, level });
    const paths = numberLink.findSolution(puzzle)!;
    return { name: `Number Link ${pack} ${level}`, open: () => numberLinkBoard(puzzle) as TestBoard, paths };
  }),
  ...zigZag.packs.slice(1).map((pack) => {
    const puzzle = zigZag.generate({ pack, level });
    const paths = [zigZag.findSolution(puzzle)!];
    return { name: `Zig Zag ${pack} ${level}`, open: () => zigZagBoard(puzzle) as TestBoard, paths };
  }),
]);

describe('a level of each pack can be won', () => {
  const random = seeded('clumsy');
  const drag = (board: TestBoard, cells: number[]): void => {
    for (const corners of dragsOf(board.state.puzzle, cells)) trace(board, ...clumsy(corners, random));
  };
  const ways: Record<string, (board: TestBoard, cells: number[]) => void> = {
    'by clumsy drags': drag,
    'by clumsy drags from the far end': (board, cells) => drag(board, cells.toReversed()),
    'by a drag for each step': (board, cells) =>
      cells.slice(1).forEach((cell, index) => drag(board, [cells[index], cell])),
    'by keys': (board, cells) => board.type(...cells),
    'by a screen reader that clicks each cell': (board, cells) =>
      cells.forEach((cell) => board.input.pick(cell)),
    'by taps on the corners': (board, cells) => board.tap(...cornersOf(board.state.puzzle, cells)),
  };
  for (const [way, draw] of Object.entries(ways))
    test(way, () => {
      for (const { name, open, paths } of levels) {
        const board = open();
        for (const cells of paths) draw(board, cells);
        assert.deepEqual([board.state.solved, board.state.mistakes], [true, 0], name);
      }
    });
});

test('no scribble, tap or key on any shape makes a move that the rules refuse', () => {
  const random = seeded('scribbles');
  const codes = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyQ', 'KeyE', 'KeyA', 'KeyD'];
  for (const { name, open } of levels) {
    const board = open();
    const { input, state, puzzleRules } = board;
    const { width, height } = extentOf(state.puzzle);
    const point = (): Point =>
      at(mix(-1, width + 1, fraction(random)), mix(-1, height + 1, fraction(random)));
    for (let turn = 0; turn < 30 && !state.solved; turn++) {
      trace(board, ...Array.from({ length: 1 + (turn % 4) }, point));
      let cursor = Math.floor(fraction(random) * cellCount(state.puzzle));
      if (turn % 5 === 0) input.erase(cursor);
      input.pick(cursor);
      for (let key = 0; key < 5; key++) {
        const to = cursorMoveOf(state.puzzle, codes[Math.floor(fraction(random) * codes.length)])?.(cursor);
        if (to !== undefined && input.step(cursor, to)) cursor = to;
        assert.ok(puzzleRules.isValid(state.puzzle, input.layout.marks), name);
      }
    }
    assert.ok(state.moves > 0, name);
  }
});

//  0  1  2  3  4
//  5  6  7  8  9
// 10 11 12 13 14
// 15 16 17 18 19
// 20 21 22 23 24
const FIVE = { width: 5, height: 5, fill: true };

describe('a bridge', () => {
  const DECK = 25;
  // prettier-ignore
  const puzzle: Puzzle = { ...FIVE, bridges: [12], pairs: [[10, 22], [2, 24]] };

  test('lets a path cross itself, and back out again', () => {
    const board = numberLinkBoard(puzzle);
    board.hold(10, 13, 8, 7, 17);
    assert.deepEqual(board.paths, [[10, 11, 12, 13, 8, 7, DECK, 17]]);
    board.slide(7);
    assert.deepEqual(board.paths, [[10, 11, 12, 13, 8, 7]]);
  });

  test('keeps the path that another crosses', () => {
    const board = numberLinkBoard(puzzle);
    board.drag(10, 14);
    board.drag(2, 17);
    assert.deepEqual(board.paths, [
      [10, 11, 12, 13, 14],
      [2, 7, DECK, 17],
    ]);
  });

  test('allows no turn, and says so', () => {
    const board = numberLinkBoard(puzzle);
    board.drag(10, 12);
    board.drag(12, 17);
    assert.deepEqual(board.paths, [[10, 11, 12]]);
    assert.equal(inEnglish(board.input.refusal!), 'A path goes straight over a bridge.');
  });

  test('that two paths end on gives up whichever is dragged', () => {
    const board = numberLinkBoard(puzzle);
    board.drag(10, 12);
    board.drag(2, 12);
    board.drag(12, 13);
    board.drag(12, 7);
    assert.deepEqual(board.paths, [
      [10, 11, 12, 13],
      [2, 7],
    ]);
  });
});

describe('a warp', () => {
  // prettier-ignore
  const puzzle: Puzzle = { ...FIVE, wrap: true, walls: rimWalls(FIVE, [2], []), pairs: [[4, 20], [13, 0]] };
  const [start, gate] = [centreOf(puzzle, 13), at(5.5, 2.5)];

  test('is taken by dragging into its gate, and left by coming back', () => {
    const board = numberLinkBoard(puzzle);
    board.hold(13);
    board.input.drag(gate);
    assert.deepEqual(board.paths, [[13, 14, 10]]);
    board.input.drag(start);
    assert.deepEqual(board.paths, []);
  });

  test('is backed out of from its far end', () => {
    const board = numberLinkBoard(puzzle);
    trace(board, start, gate);
    trace(board, centreOf(puzzle, 10), at(-0.5, 2.5));
    assert.deepEqual(board.paths, [[13, 14]]);
  });

  test('lets the path go on from its far gate', () => {
    const board = numberLinkBoard(puzzle);
    trace(board, start, gate);
    trace(board, at(-0.5, 2.5), at(-0.45, 2.5), at(1.5, 2.5));
    assert.deepEqual(board.paths, [[13, 14, 10, 11]]);
  });

  test('is not taken by a drag that strays along the rim', () => {
    const board = numberLinkBoard(puzzle);
    const strays = Array.from({ length: 16 }, (_, step) => at(5 + step * 0.05, 0.7 + step * 0.2));
    trace(board, centreOf(puzzle, 4), ...strays);
    assert.deepEqual(board.paths, [[4, 9, 14, 19]]);
  });

  test('is not taken where the rim has no gate', () => {
    const board = numberLinkBoard(puzzle);
    trace(board, centreOf(puzzle, 4), centreOf(puzzle, 9), at(5.7, 1.5));
    assert.deepEqual(board.paths, [[4, 9]]);
  });

  test('is taken by a tap on its gate', () => {
    const board = numberLinkBoard(puzzle);
    trace(board, start);
    trace(board, gate);
    board.tap(5);
    assert.deepEqual(board.paths, [[13, 14, 10, 5]]);
  });
});

describe('on hexagons', () => {
  // prettier-ignore
  const puzzle: Puzzle = { ...FIVE, grid: 'hex', holes: [18], pairs: [[0, 24], [12, 4]] };

  test('one jump draws a whole slanting line', () => {
    const board = numberLinkBoard({ ...puzzle, pairs: [[0, 24]] });
    board.drag(0, 14);
    assert.deepEqual(board.paths, [[0, 6, 7, 13, 14]]);
  });

  test('a drag that clips the corner of a third cell does not enter it', () => {
    const board = numberLinkBoard(puzzle);
    const { x, y } = centreOf(puzzle, 12);
    trace(board, at(x, y), at(x + 0.32, y - 0.5), at(x, y - 1));
    assert.deepEqual(board.paths, [[12, 7]]);
  });

  test('no path enters a hole', () => {
    const board = numberLinkBoard(puzzle);
    board.drag(12, 18);
    assert.deepEqual(board.paths, []);
  });

  test('six keys lead to the six neighbours', () => {
    const cells = [...'QWEASD'].map((letter) => cursorMoveOf(puzzle, `Key${letter}`)!(12));
    assert.deepEqual(cells, [11, 7, 13, 16, 17, 18]);
  });
});
