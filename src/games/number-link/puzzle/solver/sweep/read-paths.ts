import { cellCount } from '../../../../../logic/grid.ts';
import type { Oriented } from './orient.ts';
import { shapesAt } from './propagation.ts';
import { FACTS, JOINED } from './shapes.ts';
import { cellOf, spotOf, STEP } from './spots.ts';
import type { Puzzle, Solution } from '../../types.ts';

/** The join at which a search has stopped. */
export function readPaths({ width, pairs }: Puzzle): Solution {
  return pairs.map(([from, to]) => {
    const path = [from];
    for (let spot = spotOf(width, from), back = 0; path.at(-1) !== to;) {
      const side = 31 - Math.clz32(FACTS[shapesAt(spot)] & 15 & ~back);
      spot += STEP[side];
      back = JOINED << (side ^ 2);
      path.push(cellOf(width, spot));
    }
    return path;
  });
}

/** Maps a solution of the oriented board back to the puzzle's own cells. */
export function restoreOrientation({ board, place }: Oriented, solution: Solution): Solution {
  const origins = Array<number>(cellCount(board));
  for (let cell = 0; cell < origins.length; cell++) origins[place(cell)] = cell;
  return solution.map((path) => path.map((cell) => origins[cell]));
}
