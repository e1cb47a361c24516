import type { Palette } from '../../../../board/view/art/palette.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Grid } from '../../../../logic/grid.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeOutBack } from '../../../../render/easing.ts';
import type { ArrowSprite } from './arrow-sprite.ts';

/** How many cells still shine behind a leaving tail. */
const WAKE = 5;

/** Dots from the head past the edge. They pass over any blocker, so as not to give away whether the lane is clear. */
export function drawLane(batch: Batch, arrow: ArrowSprite, { ink, cell }: Palette, pixel: number): void {
  const radius = Math.max(0.055, 1.6 * pixel);
  // Past the edge of a board with large cells, it stops short of the HUD.
  const end = arrow.lastOnBoard + clamp(80 * pixel, 0.7, 1.5);
  for (let place = arrow.last + 2 / 3; place < end; place += 1 / 3) {
    batch.circle(arrow.x(place), arrow.y(place), radius * 1.5).tint(cell);
    batch.circle(arrow.x(place), arrow.y(place), radius).tint(ink);
  }
}

export function drawWake(
  batch: Batch,
  arrow: ArrowSprite,
  tail: number,
  colour: number,
  alpha: number,
): void {
  for (
    let place = Math.max(0, Math.ceil(tail - WAKE));
    place < Math.min(tail, arrow.lastOnBoard + 1);
    place++
  ) {
    const age = (tail - place) / WAKE;
    batch.circle(arrow.x(place), arrow.y(place), 0.12 + 0.3 * age).tint(colour, (1 - age) * 0.45 * alpha);
  }
}

/** After a win each cell blooms in the colour of the arrow that lay on it, in a wave across the board. */
export function drawMosaic(
  batch: Batch,
  arrow: ArrowSprite,
  grid: Grid,
  colour: number,
  progress: number,
): void {
  for (let place = 0; place <= arrow.last; place++) {
    const x = arrow.x(place);
    const y = arrow.y(place);
    const side =
      0.86 * easeOutBack(clamp(progress * 4 - 0.6 - (2.4 * (x + y)) / (grid.width + grid.height), 0, 1));
    if (side > 0.01) batch.box(x, y, side, side).round(0.2).tint(colour);
  }
}
