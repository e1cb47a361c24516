import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, pick, type Random, seeded } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { hasOneJoin } from '../../../src/games/number-link/puzzle/one-join.ts';
import { solve } from '../../../src/games/number-link/puzzle/solve.ts';
import { SolutionFinder } from '../../../src/games/number-link/puzzle/solver/solution-finder.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import { Topology } from '../../../src/logic/topology.ts';
import { bruteForce, checkSolution } from './brute-force.ts';
import { type Feature, KINDS, shapedBoard } from './shaped-boards.ts';

const small = (features: Feature[], random: Random): Puzzle =>
  shapedBoard(features, 3 + below(random, 3), 3 + below(random, 2), random);

for (const features of KINDS) {
  const name = features.join(', ');

  test(`with ${name}, the count and the proof of one join agree with a brute force`, () => {
    const random = seeded(name);
    const seen = new Set<string>();
    for (let round = 0; round < 200; round++) {
      const puzzle = small(features, random);
      const { count, solution } = numberLink.solve(puzzle);
      assert.equal(count, bruteForce(puzzle).length, JSON.stringify(puzzle));
      const found = numberLink.findSolution(puzzle);
      for (const paths of [solution, found]) assert.equal(!!paths, count > 0);
      for (const paths of count > 0 ? [solution, found] : []) checkSolution(puzzle, paths!);
      const isOnly = count === 1 && bruteForce({ ...puzzle, fill: !puzzle.fill }).length === 1;
      assert.equal(hasOneJoin(puzzle, { steps: Infinity }), isOnly, JSON.stringify(puzzle));
      seen.add(`${count} ${puzzle.fill}`).add(`${isOnly}`);
    }
    assert.ok(seen.size >= 7, [...seen].join());
  });

  test(`with ${name}, a solution keeps the given lines exactly when the brute force has one that does`, () => {
    const random = seeded(`${name} lines`);
    const outcomes = new Set<number>();
    for (let round = 0; round < 60; round++) {
      const puzzle = shapedBoard(features, 4, 3, random);
      const topology = new Topology(puzzle);
      const edgesOf = (paths: Solution): number[] => paths.flatMap((path) => topology.edgesAlong(path));
      const joins = bruteForce({ ...puzzle, fill: false }, Infinity);
      if (joins.length === 0) continue;
      const lines = [0, 1, 2].map(() => pick(random, edgesOf(pick(random, joins))));
      const keeps = (paths: Solution): boolean => lines.every((edge) => edgesOf(paths).includes(edge));
      const { count, solution } = solve(puzzle, lines);
      assert.equal(count > 0, bruteForce(puzzle, Infinity).some(keeps), JSON.stringify({ puzzle, lines }));
      if (solution) checkSolution(puzzle, solution);
      assert.ok(!solution || keeps(solution));
      outcomes.add(count);
    }
    assert.equal(outcomes.size, 2);
  });

  test(`with ${name}, the methods for hard boards agree with a brute force`, () => {
    const random = seeded(`${name} hard`);
    const settledBy = new Set<string>();
    for (let round = 0; round < 40; round++) {
      const puzzle = shapedBoard(features, 4, 3, random);
      for (const method of ['tryRandomRoutes', 'listByRerouting', 'searchPatches'] as const) {
        const finder = new SolutionFinder(puzzle, 2);
        const isTight = finder.listTautJoins(1000);
        if (!isTight && !finder[method](method === 'tryRandomRoutes' ? 200 : 5000)) continue;
        assert.equal(finder.solutions.length, bruteForce(puzzle).length, JSON.stringify({ method, puzzle }));
        for (const solution of finder.solutions) checkSolution(puzzle, solution);
        if (!isTight) settledBy.add(method);
      }
    }
    assert.equal(settledBy.size, 3);
  });
}
