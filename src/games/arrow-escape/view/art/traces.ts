import type { Palette } from '../../../../board/art/palette.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Grid } from '../../../../logic/grid.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeOutBack } from '../../../../render/easing.ts';
import type { Snake } from './snake.ts';

/** How many cells still shine behind a leaving tail. */
const WAKE = 5;

/** Beads from the head past the edge, over whatever is in the way: telling if it is clear is the player's job. */
export function drawLane(batch: Batch, snake: Snake, { ink, cell }: Palette, pixel: number): void {
  const radius = Math.max(0.055, 1.6 * pixel);
  // Past the edge of a board with large cells, it stops short of the HUD.
  const end = snake.brink + clamp(80 * pixel, 0.7, 1.5);
  for (let place = snake.last + 2 / 3; place < end; place += 1 / 3) {
    batch.circle(snake.x(place), snake.y(place), radius * 1.5).tint(cell);
    batch.circle(snake.x(place), snake.y(place), radius).tint(ink);
  }
}

export function drawWake(batch: Batch, snake: Snake, tail: number, colour: number, alpha: number): void {
  for (let place = Math.max(0, Math.ceil(tail - WAKE)); place < Math.min(tail, snake.brink + 1); place++) {
    const age = (tail - place) / WAKE;
    batch.circle(snake.x(place), snake.y(place), 0.12 + 0.3 * age).tint(colour, (1 - age) * 0.45 * alpha);
  }
}

/** After a win each cell blooms in the colour of the arrow that lay on it, in a wave across the board. */
export function drawMosaic(
  batch: Batch,
  snake: Snake,
  grid: Grid,
  { paths }: Palette,
  progress: number,
): void {
  for (let place = 0; place <= snake.last; place++) {
    const x = snake.x(place);
    const y = snake.y(place);
    const side =
      0.86 * easeOutBack(clamp(progress * 4 - 0.6 - (2.4 * (x + y)) / (grid.width + grid.height), 0, 1));
    if (side > 0.01) batch.box(x, y, side, side).round(0.2).tint(paths[snake.hue]);
  }
}
