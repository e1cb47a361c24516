import { clamp, mix } from '../../../core/maths.ts';
import type { GradeRange } from '../../../logic/difficulty.ts';
import { cellCount } from '../../../logic/grid.ts';
import { isBreather, nearestGrade, specOf, WAVE } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { fill } from './fill.ts';
import { grade } from './grade.ts';
import { shapeOf, SILHOUETTES } from './silhouettes.ts';
import { type Puzzle, SIZES } from './types.ts';

const UNGRADED_TANGLE = 0.6;
const MOST_GRADINGS = 12;
/** The first levels have a few long arrows, so that it is plain what blocks what. */
const TUTORIAL_LEVELS = [
  { length: 7, target: 6.5 },
  { length: 5, target: 10 },
  { length: 4, target: 14 },
];

/** Fitted to measured grades: from a board with several ways to go on, to one with seldom a second. */
export function gradesPerCell(cells: number): GradeRange {
  const root = Math.sqrt(Math.sqrt(cells));
  return [0.25 + 0.17 * root, 0.41 * root];
}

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
    target: cells * mix(...gradesPerCell(cells), challenge ?? 0),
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
