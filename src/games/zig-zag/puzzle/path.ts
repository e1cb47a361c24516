import { below, fraction, type Random } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import type { Solution } from './types.ts';

/**
 * A random path through every cell. It starts as a plain serpentine. Then, again and again, its end bites
 * a neighbouring cell of the path, and the loop that this makes is cut open to give a new end.
 */
export function windingPath(grid: Grid, random: Random): Solution {
  const { width } = grid;
  const cells = cellCount(grid);
  const path: Solution = [];
  for (let at = 0; at < cells; at++)
    path.push(Math.floor(at / width) % 2 ? at + width - 1 - 2 * (at % width) : at);
  const steps = [1, width, -1, -width];
  for (let bite = 0; bite < 16 * cells; bite++) {
    if (bite % cells === 0) path.reverse();
    const end = path[0];
    const step = steps[below(random, 4)];
    const bitten = end + step;
    if (bitten < 0 || bitten >= cells || Math.abs((bitten % width) - (end % width)) > 1) continue;
    const at = path.indexOf(bitten);
    if (at < 3) continue;
    const straightsLost =
      +(path[at] - path[at - 1] === path[at + 1] - path[at]) +
      +(path[at - 1] - path[at - 2] === path[at] - path[at - 1]) -
      +(end - path[1] === step) -
      +(path[at + 1] - bitten === step);
    if (straightsLost > 0 && fraction(random) * straightsLost > 0.5) continue;
    for (let from = 0, to = at - 1; from < to; from++, to--) {
      const cell = path[from];
      path[from] = path[to];
      path[to] = cell;
    }
  }
  return path;
}
