import { clamp, mix } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import { isBreather, nearestGrade, specOf, WAVE } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { ArrowCutter, type CutOptions } from './arrow-cutter.ts';
import { grade } from './grade.ts';
import { headOf } from './lanes.ts';
import { shapeOf, SILHOUETTES } from './silhouettes.ts';
import { type Arrow, type Puzzle, SIZES } from './types.ts';

const UNGRADED_TANGLE = 0.6;
const MOST_GRADINGS = 12;
/** Four attempts in five leave no cell over, even at 30×30. */
const MOST_ATTEMPTS = 24;
/** The first levels have a few long arrows, so that it is plain what blocks what. */
const TUTORIAL_LEVELS = [
  { length: 7, target: 6.5 },
  { length: 5, target: 10 },
  { length: 4, target: 14 },
];

export function generate(order: Order): Puzzle {
  const { random, challenge, ...size } = specOf(order, SIZES);
  const level = 'level' in order ? order.level : undefined;
  // Breather levels take the silhouettes in turn.
  const silhouette =
    level && isBreather(level) && SILHOUETTES[(level / WAVE.length - 1) % SILHOUETTES.length];
  // A silhouette gets an odd side, so that a tip can end in one cell.
  const odd = silhouette && Math.max(silhouette.smallest, size.width | 1);
  const grid = odd ? { width: odd, height: odd } : size;
  const shape = silhouette ? shapeOf(grid, silhouette) : new Uint8Array(cellCount(grid)).fill(1);
  const cells = shape.reduce((sum, cell) => sum + cell, 0);
  const side = Math.sqrt(cells);
  const { length, target } = TUTORIAL_LEVELS[(level ?? 0) - 1] ?? {
    length: 3.2 + side / 5,
    // Fitted to measured grades: from a board with several ways to go on, to one with seldom a second.
    target: cells * mix(0.25 + 0.17 * Math.sqrt(side), 0.41 * Math.sqrt(side), challenge ?? 0),
  };
  const cut = (tangle: number): Puzzle => ({
    ...grid,
    arrows: fill(grid, shape, cells, { length, tangle }, random),
  });
  if (challenge === undefined) return cut(UNGRADED_TANGLE);

  let tangle = mix(0.1, 0.9, challenge * challenge);
  return nearestGrade(target, MOST_GRADINGS, () => {
    const puzzle = cut(tangle);
    const measured = grade(puzzle)!;
    const shortfall = target / measured;
    tangle = clamp(tangle * shortfall * shortfall, 0, 1);
    return { puzzle, grade: measured };
  });
}

/** The arrows come in the reading order of their heads, which gives nothing of the solution away. */
function fill(grid: Grid, shape: Uint8Array, cells: number, style: CutOptions, random: Random): Arrow[] {
  let fullest: Arrow[] = [];
  let most = 0;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && most < cells; attempt++) {
    const arrows = new ArrowCutter(grid, shape, style, random).cut();
    const filled = arrows.reduce((sum, arrow) => sum + arrow.length, 0);
    if (filled > most) [fullest, most] = [arrows, filled];
  }
  return fullest.sort((a, b) => headOf(a) - headOf(b));
}
