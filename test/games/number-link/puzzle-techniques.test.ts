import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fraction, type Random, seeded, shuffle } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { hasOneJoin } from '../../../src/games/number-link/puzzle/one-join.ts';
import { boardOf, techniquesOf } from '../../../src/games/number-link/puzzle/techniques.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import { firstWay } from '../../../src/logic/deduction/edge-board.ts';
import { bruteForce } from './brute-force.ts';
import { KINDS, shapedBoard } from './shaped-boards.ts';

const { bans } = techniquesOf(true);
const ORDERS = 6;

/**
 * Draws the solution's lines in random orders, and crosses some other edges. No ban may ever forbid a line that
 * is still to come. Returns the names of those that forbade some other edge.
 */
function checkBans(puzzle: Puzzle, solution: Solution, random: Random): Set<string> {
  const used = new Set<string>();
  for (let order = 0; order < ORDERS; order++) {
    const board = boardOf(puzzle);
    const lines = solution.flatMap((path) => board.topology.edgesAlong(path));
    for (const line of shuffle(random, lines)) {
      for (let cell = 0; cell < board.size; cell++)
        for (let ways = board.open[cell]; ways; ways &= ways - 1) {
          const way = firstWay(ways);
          const isLine = lines.includes(board.edgeAt(cell, way));
          for (const ban of bans) {
            if (!ban.forbids(board, cell, board.next(cell, way), way)) continue;
            if (isLine) assert.fail(`${ban.name} is wrong at ${cell} of ${JSON.stringify(puzzle)}`);
            used.add(ban.name);
          }
          if (!isLine && fraction(random) < 0.01) board.cross(cell, way);
        }
      board.draw(...board.wayOfEdge(line));
    }
  }
  return used;
}

for (const features of KINDS) {
  const name = features.join(', ');
  test(`with ${name}, no ban contradicts a board's only join`, () => {
    const random = seeded(`bans ${name}`);
    // Larger random boards of these kinds seldom have one join.
    const height = name === 'bridges' || name === 'hex' ? 3 : 4;
    const used = new Set<string>();
    for (let boards = 0; boards < 6;) {
      const puzzle = { ...shapedBoard(features, 4, height, random), fill: true };
      if (!hasOneJoin(puzzle, { steps: Infinity })) continue;
      const [solution] = bruteForce(puzzle, 1);
      boards++;
      for (const ban of checkBans(puzzle, solution, random)) used.add(ban);
      assert.ok(numberLink.grade(puzzle) > 0);
    }
    assert.ok(used.has('meet') && used.has('beside-itself'));
  });
}

test("no ban contradicts the solution of a pack's level", () => {
  const random = seeded('bans in packs');
  for (const pack of numberLink.packs)
    for (const level of pack === 'warps' ? [30, 120] : [30]) {
      const puzzle = numberLink.generate({ pack, level });
      const used = checkBans(puzzle, numberLink.findSolution(puzzle)!, random);
      assert.ok(used.has(puzzle.grid ? 'beside-itself' : 'corner-chain'));
    }
});

test('a corner may have a bridge inside it, where its path crosses itself', () => {
  const puzzle: Puzzle = { width: 3, height: 3, holes: [2, 6, 8], bridges: [4], pairs: [[5, 7]], fill: true };
  const joins = bruteForce({ ...puzzle, fill: false });
  assert.deepEqual(joins, [[[5, 4, 3, 0, 1, 4, 7]]]);
  checkBans(puzzle, joins[0], seeded('crossing'));
});
