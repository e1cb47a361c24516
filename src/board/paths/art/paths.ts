import { clamp, type Point } from '../../../core/maths.ts';
import { centreOf, type Grid } from '../../../logic/grid.ts';
import type { Batch } from '../../../render/batch.ts';
import { LEAVE_DISTANCE } from '../drag-tracker.ts';
import { drawSegment, THROUGH } from './segment.ts';

/** Where the loose end in `cell` is drawn, as it follows the pointer. */
export interface DrawnTip extends Point {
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
  drawnTip?: DrawnTip,
): void {
  const centres = cells.map((cell) => centreOf(grid, cell));
  centres.forEach((centre, index) => {
    const isEnd = index === 0 || index === cells.length - 1;
    // Both ends are drawn as the path arriving there.
    const heading = offset(centres[index === 0 ? 1 : index - 1], centre);
    const onward = offset(
      centre,
      isEnd ? (drawnTip?.cell === cells[index] ? drawnTip : centre) : centres[index + 1],
    );
    const ahead = heading.x * onward.x + heading.y * onward.y;
    const aside = heading.x * onward.y - heading.y * onward.x;
    const turn = Math.abs(aside) > Math.abs(ahead) ? Math.sign(aside) : 0;
    const reach = isEnd ? clamp(turn ? Math.abs(aside) : ahead, -0.5, LEAVE_DISTANCE) : THROUGH;
    const entry = colours[index || 1];
    drawSegment(
      batch,
      { ...centre, heading, turn, reach, finish },
      entry,
      isEnd ? entry : colours[index + 1],
    );
  });
}
