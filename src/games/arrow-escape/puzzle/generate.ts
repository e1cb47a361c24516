import { clamp, mix } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import { briefOf, nearest } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { grade } from './ladder.ts';
import { headOf } from './lanes.ts';
import { Peeler, type Style } from './peeler.ts';
import { shapeOf, SILHOUETTES } from './silhouettes.ts';
import { type Arrow, type Puzzle, SIDES } from './types.ts';

const LEVELS_PER_PICTURE = 5;
const UNGRADED_TANGLE = 0.6;
const MOST_GRADINGS = 12;
/** Four peelings in five leave no cell over, even at 30×30. */
const MOST_PEELINGS = 24;
/** The first levels have a few long arrows, so that it is plain what blocks what. */
const LESSONS = [
  { length: 7, target: 6.5 },
  { length: 5, target: 10 },
  { length: 4, target: 14 },
];

export function generate(order: Order): Puzzle {
  const { random, challenge, ...size } = briefOf(order, SIDES);
  const level = 'level' in order ? order.level : undefined;
  const { grid, shape } =
    level && level % LEVELS_PER_PICTURE === 0 ? pictureFor(level, size.width) : rectangle(size);
  const cells = shape.reduce((sum, cell) => sum + cell, 0);
  const side = Math.sqrt(cells);
  const { length, target } = LESSONS[(level ?? 0) - 1] ?? {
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
  return nearest(target, MOST_GRADINGS, () => {
    const puzzle = cut(tangle);
    const measured = grade(puzzle);
    const shortfall = target / measured;
    tangle = clamp(tangle * shortfall * shortfall, 0, 1);
    return { puzzle, grade: measured };
  });
}

interface Canvas {
  grid: Grid;
  /** 1 for each cell to fill. */
  shape: Uint8Array;
}

const rectangle = (grid: Grid): Canvas => ({ grid, shape: new Uint8Array(cellCount(grid)).fill(1) });

/** Breathers take the silhouettes in turn, on an odd side so that a tip can end in one cell. */
function pictureFor(level: number, usualSide: number): Canvas {
  const silhouette = SILHOUETTES[(level / LEVELS_PER_PICTURE - 1) % SILHOUETTES.length];
  const side = Math.max(silhouette.smallest, usualSide | 1);
  const grid = { width: side, height: side };
  return { grid, shape: shapeOf(grid, silhouette) };
}

/** The arrows come in the reading order of their heads, which gives nothing of the solution away. */
function fill(grid: Grid, shape: Uint8Array, cells: number, style: Style, random: Random): Arrow[] {
  let fullest: Arrow[] = [];
  let most = 0;
  for (let attempt = 0; attempt < MOST_PEELINGS && most < cells; attempt++) {
    const arrows = new Peeler(grid, shape, style, random).peel();
    const filled = arrows.reduce((sum, arrow) => sum + arrow.length, 0);
    if (filled > most) [fullest, most] = [arrows, filled];
  }
  return fullest.sort((a, b) => headOf(a) - headOf(b));
}
