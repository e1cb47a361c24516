import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, seeded } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { listerOf } from '../../../src/games/number-link/puzzle/solver/lister.ts';
import type { Assumption } from '../../../src/games/number-link/puzzle/solver/listing.ts';
import { crossingTest } from '../../../src/games/number-link/puzzle/solver/sweep/crossing.ts';
import { DetourRoom } from '../../../src/games/number-link/puzzle/solver/sweep/detour-room.ts';
import { reset } from '../../../src/games/number-link/puzzle/solver/sweep/propagation.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { bruteForce, scattered, tangled } from './puzzle-support.ts';
import { shapedBoard } from './shaped-boards.ts';

function listed(puzzle: Puzzle, assumes: Assumption, testsCrossings: boolean) {
  const joins: string[] = [];
  const budget = { steps: 0x7fff_ffff };
  const enough = (join: number[][]): boolean => joins.push(join.join(';')) < 0;
  listerOf(puzzle)({ assumes, fill: false, testsCrossings, budget, enough });
  return { joins, steps: 0x7fff_ffff - budget.steps };
}

function isViable(...rows: string[]): boolean {
  const puzzle = numberLink.parse(rows.join('\n'));
  assert.ok(reset(puzzle, 'nothing', false));
  return crossingTest(puzzle)(0);
}

test('ends that alternate round the rim fail the crossing test, and ends that nest pass', () => {
  const between = Array<string>(5).fill('.......');
  assert.equal(isViable('.A...B.', ...between, '.B...A.'), false);
  assert.equal(isViable('.A...B.', ...between, '.A...B.'), true);
});

test('one path can pass between an end and the rim beside it, but two cannot', () => {
  const above = Array<string>(6).fill('.........');
  assert.equal(isViable('.B..A..B.', ...above, '....A....', '.........'), true);
  assert.equal(isViable('.BC.A.CB.', ...above, '....A....', '.........'), false);
});

test('a search that tests crossings lists the joins that a brute force does', () => {
  const random = seeded('crossings');
  for (let round = 0; round < 100; round++) {
    const [width, height] = [4 + below(random, 2), 4 + below(random, 2)];
    const pairs = (round % 2 ? tangled : scattered)(width, height, 3 + below(random, 2), random);
    const puzzle = { width, height, pairs, fill: false };
    const expected = bruteForce(puzzle, Infinity).map((join) => join.join(';'));
    assert.deepEqual(listed(puzzle, 'nothing', true).joins.sort(), expected.sort(), JSON.stringify(puzzle));
  }
});

test('on larger boards, with walls and holes too, it lists the same taut joins in fewer steps', () => {
  const random = seeded('fewer');
  const total = { joins: 0, plain: 0, tested: 0 };
  for (let round = 0; round < 150; round++) {
    const [width, height] = [7 + below(random, 4), 7 + below(random, 4)];
    const puzzle =
      round % 3
        ? { width, height, pairs: scattered(width, height, 4 + below(random, 4), random), fill: false }
        : shapedBoard(['holes', 'walls'], width, height, random);
    const [plain, tested] = [listed(puzzle, 'taut', false), listed(puzzle, 'taut', true)];
    assert.deepEqual(tested.joins, plain.joins, JSON.stringify(puzzle));
    total.joins += plain.joins.length;
    total.plain += plain.steps;
    total.tested += tested.steps;
  }
  assert.ok(total.joins > 0 && total.tested < total.plain, JSON.stringify(total));
});

test('pairs beyond those that the test follows cost it no join', () => {
  const random = seeded('many');
  for (let round = 0; round < 20; round++) {
    const puzzle = {
      width: 12,
      height: 20,
      pairs: tangled(12, 20, 40 + below(random, 8), random),
      fill: false,
    };
    const { joins } = listed(puzzle, 'taut', false);
    assert.ok(joins.length > 0);
    assert.deepEqual(listed(puzzle, 'taut', true).joins, joins, JSON.stringify(puzzle));
  }
});

test('detours are placed exactly when no set of pairs needs more than its room', () => {
  const random = seeded('detours');
  const pairs = [0, 1, 2, 3, 4, 5];
  const room = new DetourRoom(pairs.length);
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 300; round++) {
    const places = pairs.flatMap((pair) => Array<number>(below(random, 4)).fill(pair));
    const detours = pairs.flatMap((a) => pairs.filter((b) => b < a && below(random, 2)).map((b) => [a, b]));
    const fits = Array.from({ length: 1 << pairs.length }).every((_, set) => {
      const isIn = (pair: number): boolean => (set & (1 << pair)) !== 0;
      return detours.filter((detour) => detour.every(isIn)).length <= places.filter(isIn).length;
    });
    room.clear();
    for (const pair of places) room.add(pair);
    assert.equal(
      detours.every(([a, b]) => room.place(a, b)),
      fits,
    );
    outcomes.add(fits);
  }
  assert.equal(outcomes.size, 2);
});
