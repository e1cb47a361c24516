import { cellCount } from '../../../logic/grid.ts';
import { FACTS, JOINED } from './shapes.ts';
import { cellOf, spotOf, STEP } from './spots.ts';
import type { Turned } from './turn.ts';
import type { Puzzle, Solution } from './types.ts';
import { shapesAt } from './wiring.ts';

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

/** A solution of the turned board, as it lies on the puzzle. */
export function turnBack({ board, place }: Turned, solution: Solution): Solution {
  const origins = Array<number>(cellCount(board));
  for (let cell = 0; cell < origins.length; cell++) origins[place(cell)] = cell;
  return solution.map((path) => path.map((cell) => origins[cell]));
}
