import { centreOf } from '../../../logic/shape.ts';
import { CROSS } from '../../../logic/marks.ts';
import type { Batch } from '../../../render/batch.ts';
import { contrast, mixColour } from '../../../render/colour.ts';
import { cellShape } from '../../view/art/cell-shape.ts';
import { inkOn, type Palette, WHITE } from '../../view/art/palette.ts';
import type { PathLayout } from '../layout.ts';
import type { PathGrid } from '../path-grid.ts';
import type { DiscPlacement } from '../style.ts';
import { bar, spansOf } from './edges.ts';

const DISC = 0.74;
const WALL = 0.15;

export function drawCross(batch: Batch, grid: PathGrid, edge: number, size: number, colour: number): void {
  for (const { x, y } of spansOf(grid.topology, edge))
    for (const slope of [size, -size])
      batch.line(x - size, y - slope, x + size, y + slope, size * 0.7).tint(colour);
}

export function drawCrosses(batch: Batch, palette: Palette, { grid, marks }: PathLayout): void {
  marks.forEach((mark, edge) => {
    if (mark === CROSS) drawCross(batch, grid, edge, 0.09, mixColour(palette.neutral, palette.ink, 0.6));
  });
}

export function drawWalls(batch: Batch, { wall, glow }: Palette, { grid }: PathLayout, size: number): void {
  // A wall across a warp needs no picture: the rim has no gate there.
  const walls = [...grid.topology.walls].map((edge) => spansOf(grid.topology, edge));
  const spans = walls.filter(({ length }) => length === 1).flat();
  const side = grid.grid ? 0.58 : 1;
  for (const span of spans)
    bar(batch, span, 0.5, (side + 0.4) * size)
      .soften(0.25)
      .tint(wall, 0.3 + 0.4 * glow);
  for (const span of spans) bar(batch, span, WALL, (side + WALL) * size).tint(wall);
}

export function drawGaps(batch: Batch, { danger }: Palette, { grid, gaps }: PathLayout): void {
  for (const cell of gaps) {
    const { x, y } = centreOf(grid, cell);
    cellShape(batch, grid, cell).tint(danger, 0.14);
    batch.circle(x, y, 0.2).outline(0.06).tint(danger);
  }
}

/** The shape of a disc, grown by `margin`. At `corner` 1 it is round, and below that squarer. */
export const disc = (batch: Batch, { x, y, size }: DiscPlacement, margin: number, corner = 1): Batch =>
  batch
    .box(x, y, (DISC + 2 * margin) * size, (DISC + 2 * margin) * size)
    .round((corner * DISC * 0.5 + margin) * size);

/** The face stays one flat colour, so that the number keeps its contrast. */
export function drawDisc(
  batch: Batch,
  { glow }: Palette,
  place: DiscPlacement,
  colour: number,
  number: number,
  corner = 1,
): void {
  const { x, y, size } = place;
  const text = String(number);
  if (glow)
    batch
      .glow(x, y, 0.85 * size)
      .tint(colour, 0.9 * glow)
      .additive();
  else
    disc(batch, { ...place, y: y + 0.05 }, 0.07, corner)
      .soften(0.14)
      .tint(0, 0.4);
  // A mid tone is deepened until it takes white figures, which read better on it than black ones.
  const face = contrast(colour, WHITE) > 3 ? mixColour(colour, 0, 0.2) : colour;
  disc(batch, place, 0, corner).tint(mixColour(colour, WHITE, 0.25 + 0.5 * glow * glow));
  disc(batch, place, -0.045, corner).tint(face);
  batch.label(text, x, y, Math.min(0.47, 0.86 / text.length) * size).tint(inkOn(face));
}
