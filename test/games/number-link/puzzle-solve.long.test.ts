import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pick, seeded } from '../../../src/core/random.ts';
import { SolutionFinder } from '../../../src/games/number-link/puzzle/solver/solution-finder.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { solve } from '../../../src/games/number-link/puzzle/solve.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { Topology } from '../../../src/logic/topology.ts';
import { bruteForce, checkSolution, scattered, smallBoard, tangled } from './puzzle-support.ts';

test('the count agrees with a brute force on small boards of every kind', () => {
  const random = seeded('count');
  const seen = new Set<string>();
  for (let round = 0; round < 500; round++) {
    const puzzle = smallBoard(random);
    const { count, solution } = numberLink.solve(puzzle);
    assert.equal(count, bruteForce(puzzle).length, JSON.stringify(puzzle));
    if (count > 0) checkSolution(puzzle, solution!);
    else assert.equal(solution, undefined);
    seen.add(`${count} ${puzzle.fill}`);
  }
  assert.equal(seen.size, 6);
});

test('the methods for hard boards agree with a brute force too', () => {
  const random = seeded('hard');
  const seen = new Set<string>();
  for (let round = 0; round < 200; round++) {
    const puzzle = smallBoard(random);
    const finder = new SolutionFinder(puzzle, 2);
    const isTight = finder.listTautJoins(10_000);
    if (!isTight && !finder.listByRerouting(10_000)) continue;
    assert.equal(finder.solutions.length, bruteForce(puzzle).length, JSON.stringify(puzzle));
    for (const solution of finder.solutions) checkSolution(puzzle, solution);
    seen.add(`${finder.solutions.length} ${isTight}`);
  }
  for (const kind of ['0 true', '1 true', '1 false', '2 false']) assert.ok(seen.has(kind), kind);
});

test('a solution keeps the given lines exactly when the brute force has one that does', () => {
  const random = seeded('lines');
  const outcomes = new Set<number>();
  for (let round = 0; round < 150; round++) {
    const puzzle = { width: 4, height: 4, pairs: tangled(4, 4, 2, random), fill: round % 2 === 0 };
    const all = bruteForce(puzzle, Infinity).map((paths) =>
      paths.flatMap((path) => new Topology(puzzle).edgesAlong(path)),
    );
    const lines = [0, 1, 2].map(() => pick(random, pick(random, all)));
    const keeps = (edges: number[]) => lines.every((edge) => edges.includes(edge));
    const { count, solution } = solve(puzzle, lines);
    assert.equal(count > 0, all.some(keeps), JSON.stringify({ puzzle, lines }));
    if (solution) assert.ok(keeps(solution.flatMap((path) => new Topology(puzzle).edgesAlong(path))));
    outcomes.add(count);
  }
  assert.equal(outcomes.size, 2);
});

test('the only solution may run beside itself, or leave cells empty', () => {
  const hooked = numberLink.parse('1 1\n. .\n. .');
  assert.deepEqual(numberLink.solve(hooked), { count: 1, solution: [[0, 2, 4, 5, 3, 1]] });
  const row = { ...numberLink.parse('A.A..'), fill: false };
  assert.deepEqual(numberLink.solve(row), { count: 1, solution: [[0, 1, 2]] });
  assert.equal(numberLink.solve({ ...row, fill: true }).count, 0);
});

test('large boards with room to spare have several solutions', () => {
  const random = seeded('room');
  for (const [width, height, count] of [
    [14, 14, 8],
    [30, 6, 5],
    [20, 20, 3],
    [50, 50, 2],
  ]) {
    const pairs = tangled(width, height, count, random);
    for (const fill of [true, false]) {
      const puzzle = { width, height, pairs, fill };
      const solved = numberLink.solve(puzzle);
      assert.equal(solved.count, 2);
      checkSolution(puzzle, solved.solution!);
    }
  }
});

test('pairs that must cross have no solution, on the largest board too', () => {
  const pairs: Puzzle['pairs'] = [
    [0, 2499],
    [49, 2450],
  ];
  for (const fill of [true, false])
    assert.equal(numberLink.solve({ width: 50, height: 50, pairs, fill }).count, 0);
});

test('a sweep outlasts its turn if it is forecast to end within the longest', () => {
  const puzzle = { width: 15, height: 15, pairs: scattered(15, 15, 10, seeded('long 32')), fill: false };
  assert.equal(new SolutionFinder(puzzle, 2).listTautJoins(15_000), false);
  assert.equal(new SolutionFinder(puzzle, 2).listTautJoins(15_000, 200_000), true);
});

test('a board that the budget cannot decide is refused, not miscounted', () => {
  const puzzle = { width: 40, height: 40, pairs: scattered(40, 40, 50, seeded('crowd')), fill: false };
  assert.throws(() => numberLink.solve(puzzle), { name: 'SearchLimitError', message: /250000 steps/ });
});

test('a malformed puzzle is refused with its cause', () => {
  const good = { width: 3, height: 3, pairs: [[0, 8]] };
  assert.equal(numberLink.solve(good as Puzzle).solution![0].length, 9, 'fill is the default');
  for (const [fault, message] of [
    [{ width: 51 }, /at width: .*1 to 50/],
    [{ height: 2.5 }, /at height/],
    [{ pairs: [] }, /at least one pair/],
    [{ pairs: [[0, 9]] }, /two cells of the board/],
    [{ pairs: [[0, 1, 2]] }, /two cells of the board/],
    [{ pairs: [[4, 4]] }, /share a cell/],
    [{ fill: 'yes' }, /at fill/],
  ] as const) {
    for (const use of [numberLink.solve, numberLink.grade, numberLink.format])
      assert.throws(() => use({ ...good, ...fault } as unknown as Puzzle), { name: 'PuzzleError', message });
  }
});
