import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, type Random, seeded, shuffle } from '../../../../src/core/random.ts';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import { growPath } from '../../../../src/games/zig-zag/puzzle/random-path.ts';
import { blockage } from '../../../../src/games/zig-zag/puzzle/regions.ts';
import { boardOf, mayJoin, FAST_TECHNIQUES } from '../../../../src/games/zig-zag/puzzle/techniques.ts';
import { Search } from '../../../../src/games/zig-zag/puzzle/search.ts';
import type { Puzzle } from '../../../../src/games/zig-zag/puzzle/types.ts';
import { deduceAll } from '../../../../src/logic/deduction/deduce.ts';
import { SearchLimitError } from '../../../../src/logic/errors.ts';
import type { Shape } from '../../../../src/logic/shape.ts';
import { Topology } from '../../../../src/logic/topology.ts';
import { assertSolves, blindBoard, everySolution, strewnBoard } from './reference.ts';

test('solve counts as a brute force does, on boards of every shape', () => {
  const random = seeded('brute force');
  const seen = [0, 0, 0];
  for (let round = 0; round < 1200; round++) {
    const width = 1 + below(random, 6);
    const grid = { width, height: (width === 1 ? 2 : 1) + below(random, width === 6 ? 4 : 5) };
    const puzzle =
      round % 2 || Math.min(width, grid.height) === 1
        ? blindBoard(grid, random)
        : strewnBoard(grid, random, 2 + below(random, 5), below(random, 4));
    const { count, solution } = zigZag.solve(puzzle);
    assert.equal(count, Math.min(2, everySolution(puzzle).length), JSON.stringify(puzzle));
    if (count > 0) assertSolves(puzzle, solution!);
    else assert.equal(solution, undefined);
    seen[count]++;
  }
  assert.ok(Math.min(...seen) >= 150, `None, one and several: ${seen.join(', ')}`);
});

const KINDS: Record<string, (random: Random) => Shape> = {
  holes: (random) => ({ width: 5, height: 3 + below(random, 3), holes: someHoles(random, 15, 4) }),
  warps: (random) => ({ width: 3 + below(random, 2), height: 3 + below(random, 2), wrap: true }),
  'warps and holes': (random) => ({ width: 5, height: 3, wrap: true, holes: someHoles(random, 15, 3) }),
  hexagons: (random) => ({
    width: 3 + below(random, 2),
    height: 4,
    grid: 'hex',
    holes: someHoles(random, 12, 3),
  }),
};
const someHoles = (random: Random, cells: number, most: number): number[] =>
  shuffle(random, [...Array(cells).keys()]).slice(0, 1 + below(random, most));

for (const [kind, shapeOf] of Object.entries(KINDS))
  test(`solve, findSolution and whyUnsolvable agree with a brute force, with ${kind}`, () => {
    const random = seeded(kind);
    const seen = [0, 0, 0];
    for (let round = 0; round < 300; round++) {
      const shape = shapeOf(random);
      const path = round % 2 ? growPath(new Topology(shape), random) : undefined;
      const puzzle = path
        ? strewnBoard(shape, random, 2 + below(random, 6), below(random, 6), path)
        : blindBoard(shape, random);
      const { count, solution } = zigZag.solve(puzzle);
      assert.equal(count, Math.min(2, everySolution(puzzle).length), JSON.stringify(puzzle));
      for (const found of [solution, zigZag.findSolution(puzzle)])
        if (count > 0) assertSolves(puzzle, found!);
        else assert.equal(found, undefined);
      if (count > 0) assert.equal(zigZag.whyUnsolvable!(puzzle), undefined);
      seen[count]++;
    }
    assert.ok(Math.min(...seen) >= 15, `None, one and several: ${seen.join(', ')}`);
  });

test('no ban or blockage rules out a part of a solution', () => {
  const random = seeded('parts');
  for (let round = 0; round < 100; round++) {
    const puzzle = strewnBoard({ width: 7, height: 6 }, random, 2 + below(random, 14), below(random, 8));
    const path = zigZag.solve(puzzle).solution!;
    const board = boardOf(puzzle);
    for (const at of shuffle(random, [...path.keys()].slice(1))) {
      assert.ok(mayJoin(board, path[at], path[at - 1]));
      board.draw(path[at], board.wayBetween(path[at], path[at - 1]));
      assert.equal(blockage(board), undefined);
    }
  }
});

test('a search long enough to restart misses no solution', () => {
  const random = seeded('restarts');
  let long = 0;
  for (let round = 0; round < 12; round++) {
    const puzzle = strewnBoard({ width: 11, height: 11 }, random, 16, 0);
    if (new Search(boardOf(puzzle)).next(200) === undefined) long++;
    assertSolves(puzzle, zigZag.solve(puzzle).solution!);
  }
  assert.ok(long >= 3, `Only ${long} searches were long.`);
});

test('a board that traps a search which never forgets its dead ends is proved', () => {
  const puzzle = zigZag.parse(`
     .   .   .   .  15   .   .   .   .   .   .  13
     .   .   .   .   .   .  12   .   .   .   .   .
     .  14   .   .   .   .   .   .   .   .   .   .
     .   .   .   .   .   2   .   .   .   .  10|  .
     .   .   .   .  16   .   .   .   .   .   .  11
     .  21   .   .   .   .   .   .   .   .   .   .
     .   .   .   .   .   ._ 17   .   .   .   4   .
     .   .   .   .   .   .   .   .   .   3   .   .
    18   ._  ._ 22   .   .   .   .   .   .   .   .
     .  20   .   .   .   1   5   .   .   9   .   ._
     .   .   .   .  19   .   .   .   6   .   .   8
     .   .   .   .   .   7   .   .   .   .   .   .`);
  assert.equal(zigZag.solve(puzzle).count, 1);
});

test('deduction leaves a board as solvable as it was', () => {
  const random = seeded('ladder first');
  for (let round = 0; round < 600; round++) {
    const grid = { width: 5, height: 4 };
    const puzzle = round % 2 ? blindBoard(grid, random) : strewnBoard(grid, random, 2 + below(random, 4), 2);
    const board = boardOf(puzzle);
    deduceAll(board, FAST_TECHNIQUES);
    const found = new Search(board).next(Infinity);
    assert.equal(found, everySolution(puzzle).length > 0, JSON.stringify(puzzle));
    if (found) assertSolves(puzzle, board.fragment(puzzle.stops[0]));
  }
});

test('the largest board is decided when it is plain', () => {
  const open = (last: number): Puzzle => ({ width: 50, height: 50, stops: [0, last], walls: [] });
  const { count, solution } = zigZag.solve(open(49));
  assert.equal(count, 2);
  assertSolves(open(49), solution!);
  // Opposite corners have one colour on a chequerboard, and a path of 2,500 cells ends on the other.
  assert.equal(zigZag.solve(open(2499)).count, 0);
});

test('a board past the search budget is refused, not miscounted', () => {
  const puzzle = strewnBoard({ width: 30, height: 30 }, seeded('vast'), 80, 0);
  assert.throws(() => zigZag.solve(puzzle), SearchLimitError);
});

test('a malformed puzzle is refused with its cause', () => {
  const valid: Puzzle = { width: 3, height: 3, stops: [0, 8], walls: [] };
  const faults: [Partial<Puzzle>, RegExp][] = [
    [{ width: 51 }, /width.*50/],
    [{ stops: [0] }, /two stops or more/],
    [{ stops: [0, 4, 0] }, /its own cell/],
    [{ stops: [0, 9] }, /off the board/],
    [{ stops: [0, 1.5] }, /stops\.1/],
    [{ walls: [[2, 3]] }, /between two neighbours/],
  ];
  for (const [fault, message] of faults)
    for (const use of [zigZag.solve, zigZag.grade, zigZag.format])
      assert.throws(() => use({ ...valid, ...fault }), { name: 'PuzzleError', message });
});
