import { distance, type Point } from '../../../../core/maths.ts';
import { below, seeded } from '../../../../core/random.ts';
import { PULL_RADIUS } from '../../rules/merge.ts';
import { AREA } from '../../rules/state.ts';

/** How many cells each row has. The short rows sit between the long ones, so a cell has up to six neighbours. */
export const ROWS = [4, 3, 4, 3, 4, 3, 4];
const SPACING = { x: 148, y: 134 };
/** Cells stray this far from the lattice, to look like stars. It is too little to change their neighbours. */
const JITTER = 7;

const random = seeded('cells');
const jitter = (): number => below(random, 2 * JITTER + 1) - JITTER;

/** Where each cell lies, row by row. */
export const CELLS: Point[] = ROWS.flatMap((count, row) =>
  Array.from({ length: count }, (_, column) => ({
    x: AREA.width / 2 + (column - (count - 1) / 2) * SPACING.x + jitter(),
    y: AREA.height / 2 + (row - (ROWS.length - 1) / 2) * SPACING.y + jitter(),
  })),
);

/** Two cells are neighbours if a merge on one would pull from the other. */
export const touches = (a: Point, b: Point): boolean => {
  const apart = distance(a, b);
  return apart > 0 && apart <= PULL_RADIUS;
};

export const NEIGHBOURS: number[][] = CELLS.map((from) =>
  CELLS.flatMap((to, cell) => (touches(from, to) ? [cell] : [])),
);

/** The steps from each cell to the nearest of `starts`, over the `open` cells. Infinity where there is no way. */
export function stepsFrom(starts: number[], open: number[]): number[] {
  const steps = CELLS.map((_, cell) => (starts.includes(cell) ? 0 : Infinity));
  const queue = [...starts];
  for (const cell of queue) {
    for (const next of NEIGHBOURS[cell]) {
      if (steps[next] !== Infinity || !open.includes(next)) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}
