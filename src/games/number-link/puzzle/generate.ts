import { type Random, shuffle } from '../../../core/random.ts';
import { Cover } from './cover.ts';
import { search } from './search.ts';
import type { Puzzle, Solution } from './types.ts';
import { reset } from './wiring.ts';

export interface Layout {
  puzzle: Puzzle;
  solution: Solution;
}

/** A board with one solution, which fills it, and no other way to join its pairs. */
export function generateLayout(
  width: number,
  height: number,
  random: Random,
  most = mostPairs(width * height),
): Layout {
  for (;;) {
    const cover = new Cover(width, height, random);
    let moves = 100 * width * height;
    while (--moves && (cover.paths.length > most || cover.paths.some((path) => path.length < 3)))
      cover.stir(10, 3);
    if (!moves) continue;
    const solution = shuffle(random, cover.solution());
    const pairs = solution.map((path): [number, number] => [path[0], path[path.length - 1]]);
    const puzzle = { width, height, pairs, fill: true };
    const loose = { ...puzzle, fill: false };
    const budget = { steps: 2 * width * height };
    let found = 0;
    reset(loose, true);
    search(loose, true, budget, (paths) => (found += paths.flat().length < width * height ? 2 : 1) > 1);
    if (found === 1 && budget.steps >= 0) return { puzzle, solution };
  }
}

const mostPairs = (cells: number): number => Math.floor(3.5 + cells / 18);
