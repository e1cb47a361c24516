import { below, fraction, type Random } from '../../../core/random.ts';
import { AREA, cellOf, spotOf, STEP } from './spots.ts';
import type { Budget, Puzzle, Solution } from './types.ts';

const FREE = 1;
const END = 2;
/** How often a path beside an empty cell gives up a bulge. That lets stranded cells travel until they meet. */
const SHRINK_CHANCE = 0.25;
/** For each cell. A join that has not filled the board by then probably cannot. */
const MOVES = 1000;

/**
 * Makes another join from this one by random small moves: a step bulges into two empty cells, a corner flips
 * over one, or a bulge goes. If the board must be filled, it goes on until it is, or gives up.
 */
export function perturb(
  { width, fill }: Puzzle,
  join: Solution,
  tied: number[][],
  random: Random,
  budget: Budget,
): Solution {
  const spots = tied.map((_, cell) => spotOf(width, cell));
  /** By spot: the next spot along its path, `END`, `FREE`, or 0 off the board. */
  const after = new Int16Array(AREA);
  for (const spot of spots) after[spot] = FREE;
  for (const path of join) path.forEach((cell, at) => (after[spots[cell]] = spots[path[at + 1]] ?? END));
  const isLoose = (spot: number): boolean =>
    after[spot] > END && !tied[cellOf(width, spot)].includes(cellOf(width, after[spot]));
  const empty = spots.filter((spot) => after[spot] === FREE);

  for (let moves = (fill ? MOVES : 4) * spots.length; moves > 0 && empty.length > 0; moves--) {
    budget.steps--;
    const roll = below(random, 16 * empty.length);
    const hole = empty[roll >> 4];
    const step = STEP[roll & 3];
    const a = hole - step;
    const b = after[a];
    if (after[hole] !== FREE) {
      empty[roll >> 4] = empty[empty.length - 1];
      empty.pop();
    } else if (b > END && after[b + step] === FREE && isLoose(a)) {
      [after[a], after[hole], after[b + step]] = [hole, b + step, b];
    } else if (b > END && after[b] === b + step && isLoose(a) && isLoose(b)) {
      [after[a], after[hole], after[b]] = [hole, b + step, FREE];
      empty[roll >> 4] = b;
    } else if (fraction(random) < SHRINK_CHANCE) {
      const base = a + STEP[(roll >> 2) & 3] * below(random, 3);
      const [c, d] = [after[base], after[after[base]]];
      if (!STEP.includes(after[d] - base) || ![base, c, d].every(isLoose)) continue;
      [after[base], after[c], after[d]] = [after[d], FREE, FREE];
      empty.push(c, d);
    }
  }
  return join.map(([first]) => {
    const path = [];
    for (let spot = spots[first]; spot !== END; spot = after[spot]) path.push(cellOf(width, spot));
    return path;
  });
}
