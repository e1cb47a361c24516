import assert from 'node:assert/strict';
import { below, type Random, shuffle } from '../../../src/core/random.ts';
import { boardOf } from '../../../src/games/number-link/puzzle/techniques.ts';
import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import { cellCount, neighboursOf } from '../../../src/logic/grid.ts';
import { marksOfPaths, strayLines, type GameUnderTest } from '../../logic/check-levels.ts';
import { checkSolution } from './brute-force.ts';

export { bruteForce, checkSolution } from './brute-force.ts';

const MOST_PAIRS: Record<number, number> = { 49: 6, 100: 9, 196: 14 };

export const subject: GameUnderTest<Puzzle, Solution> = {
  kit: numberLink,
  hint,
  goal: marksOfPaths,
  stray: (puzzle, goal, random) => strayLines(boardOf(puzzle), goal, random),
  check(puzzle, solution) {
    checkSolution(puzzle, solution);
    assert.ok(puzzle.fill && puzzle.pairs.length <= (MOST_PAIRS[cellCount(puzzle)] ?? 14));
    assert.ok(solution.every((path) => path.length >= 3));
    assert.equal(numberLink.solve({ ...puzzle, fill: false }).count, 1, 'a join leaves a cell empty');
  },
};

/** Ends dropped anywhere: most such boards have no solution. */
export function scattered(width: number, height: number, count: number, random: Random): Puzzle['pairs'] {
  const cells = shuffle(random, [...Array(width * height).keys()]);
  return Array.from({ length: count }, (_, pair) => [cells[2 * pair], cells[2 * pair + 1]]);
}

/** A tangled path through every cell, cut into pieces: it has a solution, whose paths run beside themselves. */
export function tangled(width: number, height: number, count: number, random: Random): Puzzle['pairs'] {
  const cells = width * height;
  let path = Array.from({ length: cells }, (_, at) =>
    Math.floor(at / width) % 2 ? at + width - 1 - 2 * (at % width) : at,
  );
  for (let twist = 0; twist < 4 * cells; twist++) {
    if (below(random, 2)) path.reverse();
    const neighbours = neighboursOf({ width, height }, path[0]);
    const at = path.indexOf(neighbours[below(random, neighbours.length)]);
    path = path.slice(0, at).reverse().concat(path.slice(at));
  }
  const cut = (pair: number) => Math.floor((pair * cells) / count);
  return Array.from({ length: count }, (_, pair) => [path[cut(pair)], path[cut(pair + 1) - 1]]);
}

/** Small boards of every shape and kind, with and without the need to fill them. */
export function smallBoard(random: Random): Puzzle {
  const [width, height] = shuffle(random, [2 + below(random, 4), 1 + below(random, 5)]);
  const count = 1 + below(random, Math.min(5, Math.floor((width * height) / 2)));
  const pairs = (below(random, 3) ? tangled : scattered)(width, height, count, random);
  return { width, height, pairs, fill: below(random, 2) === 0 };
}
