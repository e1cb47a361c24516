import type { Random } from '../../../../core/random.ts';
import { randomRim } from '../../../../logic/gates.ts';
import { areNeighbours, type Grid } from '../../../../logic/grid.ts';
import { randomOutline } from '../../../../logic/outlines.ts';
import type { Shape } from '../../../../logic/shape.ts';
import type { Solution } from '../types.ts';

/** What sets one pack's boards apart. A pair of numbers runs from the least challenge to the most. */
export interface Kind {
  /** See `packSpecOf`. */
  boxes: [number, number][];
  shapeOf(box: Grid, challenge: number, random: Random): Shape;
  /** Whether the path makes enough of the pack's idea. */
  suits?(shape: Shape, path: Solution): boolean;
  /** See `randomPath`. */
  curl: [number, number];
  /** See `Draft`. Where cells have more ways out, long legs cost more walls than they save stops. */
  longestLeg: number;
  /** The grade to aim for, for each cell of the box. Fitted to measured grades. */
  grade: [number, number];
  /** Taking a draft's spare clues away seldom raises its grade by more than this ratio. */
  likelyRise: number;
}

/** From this challenge on, the whole rim is open. */
const OPEN_RIM_CHALLENGE = 0.75;
/** A path takes this share of the gates, or else at least this many. */
const GATES_TAKEN = { share: 0.5, count: 4 };

function takesWarps(shape: Shape, path: Solution): boolean {
  const gates = shape.width + shape.height - shape.walls!.length;
  const taken = path.filter((cell, at) => at > 0 && !areNeighbours(shape, cell, path[at - 1])).length;
  return taken >= Math.min(GATES_TAKEN.share * gates, GATES_TAKEN.count);
}

export const KINDS: Record<string, Kind> = {
  shapes: {
    boxes: [
      [5, 5],
      [5, 6],
      [6, 5],
      [6, 6],
      [6, 7],
      [7, 7],
      [7, 8],
      [8, 8],
      [8, 9],
      [8, 10],
      [9, 10],
      [9, 11],
    ],
    shapeOf: (box, _, random) => randomOutline(box, random),
    curl: [0.4, 0.24],
    longestLeg: 13,
    grade: [0.2, 1.4],
    likelyRise: 1.7,
  },
  warps: {
    boxes: [
      [4, 5],
      [5, 5],
      [5, 6],
      [6, 6],
      [6, 7],
      [6, 8],
      [7, 8],
      [7, 9],
    ],
    shapeOf: (box, challenge, random) => ({
      ...box,
      wrap: true,
      walls: randomRim(box, challenge / OPEN_RIM_CHALLENGE, random),
    }),
    suits: takesWarps,
    curl: [0.3, 0.15],
    longestLeg: 4,
    grade: [0.25, 2.4],
    likelyRise: 1.7,
  },
  hexes: {
    boxes: [
      [5, 4],
      [5, 5],
      [5, 6],
      [5, 7],
      [7, 6],
      [7, 7],
      [7, 8],
      [7, 9],
      [9, 8],
      [9, 9],
      [9, 10],
    ],
    shapeOf: (box, _, random) => randomOutline({ ...box, grid: 'hex' }, random),
    curl: [0.25, 0.12],
    longestLeg: 4,
    grade: [0.25, 1.4],
    likelyRise: 4,
  },
};
