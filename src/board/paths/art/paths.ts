import { clamp, type Point } from '../../../core/maths.ts';
import type { Grid } from '../../../logic/grid.ts';
import type { Batch } from '../../../render/batch.ts';
import { centreOf, LEAVING } from '../finger.ts';
import { drawPiece, THROUGH } from './ribbon.ts';

/** Where the loose end in `cell` seems to be, as it follows a finger. */
export interface Nib extends Point {
  cell: number;
}

const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** Draws a path whose colour at each cell is given. */
export function drawPath(
  batch: Batch,
  grid: Grid,
  cells: number[],
  colours: number[],
  finish: number,
  nib?: Nib,
): void {
  const centres = cells.map((cell) => centreOf(grid, cell));
  centres.forEach((centre, index) => {
    const isEnd = index === 0 || index === cells.length - 1;
    // Both ends are drawn as the path arriving there.
    const heading = offset(centres[index === 0 ? 1 : index - 1], centre);
    const onward = offset(centre, isEnd ? (nib?.cell === cells[index] ? nib : centre) : centres[index + 1]);
    const ahead = heading.x * onward.x + heading.y * onward.y;
    const aside = heading.x * onward.y - heading.y * onward.x;
    const turn = Math.abs(aside) > Math.abs(ahead) ? Math.sign(aside) : 0;
    const reach = isEnd ? clamp(turn ? Math.abs(aside) : ahead, -0.5, LEAVING) : THROUGH;
    const entry = colours[index || 1];
    drawPiece(batch, { ...centre, heading, turn, reach, finish }, entry, isEnd ? entry : colours[index + 1]);
  });
}
