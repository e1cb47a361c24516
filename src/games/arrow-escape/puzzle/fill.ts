import type { Random } from '../../../core/random.ts';
import type { Grid } from '../../../logic/grid.ts';
import { ArrowCutter, type CutOptions } from './arrow-cutter.ts';
import { headOf } from './lanes.ts';
import type { Arrow } from './types.ts';

/** Four attempts in five leave no cell over, even at 30×30. */
const MOST_ATTEMPTS = 24;

/** The arrows come in the reading order of their heads, which gives nothing of the solution away. */
export function fill(
  grid: Grid,
  shape: Uint8Array,
  cells: number,
  style: CutOptions,
  random: Random,
): Arrow[] {
  let fullest: Arrow[] = [];
  let most = 0;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && most < cells; attempt++) {
    const arrows = new ArrowCutter(grid, shape, style, random).cut();
    const filled = arrows.reduce((sum, arrow) => sum + arrow.length, 0);
    if (filled > most) [fullest, most] = [arrows, filled];
  }
  return fullest.sort((a, b) => headOf(a) - headOf(b));
}
