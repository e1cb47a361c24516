// The pieces are built of the batch's own shapes, since a view's materials compile before these load.
import { type Palette, WHITE } from '../../../../board/view/art/palette.ts';
import { type Point, TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { mixColour } from '../../../../render/colour.ts';
import { easeOut, easeOutBack } from '../../../../render/easing.ts';
import type { Mirror } from '../../puzzle/types.ts';
import type { Scene } from './scene.ts';

/** By symbol, as indices into a palette's paths. */
const HUES = [1, 5, 2, 4];
const GLASS = 0x9fe3ff;

export const symbolColour = ({ paths }: Palette, symbol: number): number => paths[HUES[symbol]];
const metalOf = ({ glow, ink, wall }: Palette): number => (glow > 0 ? ink : wall);
const darker = (colour: number, amount = 0.4): number => mixColour(colour, 0x0a0a20, amount);

/** A circle, a triangle, a square or a star. Its strokes overlap, so it can only be opaque. */
function drawSymbol(batch: Batch, symbol: number, { x, y }: Point, radius: number, colour: number): void {
  const strokes = (corners: number, skip: number, reach: number, width: number, drop: number): void => {
    const at = (corner: number): [number, number] => [
      x + reach * radius * Math.sin((TAU * corner) / corners),
      y + (drop - reach * Math.cos((TAU * corner) / corners)) * radius,
    ];
    for (let corner = 0; corner < corners; corner++)
      batch.line(...at(corner), ...at(corner + skip), width * radius).tint(colour);
  };
  if (symbol === 1) strokes(3, 1, 0.92, 0.42, 0.16);
  if (symbol === 3) strokes(5, 2, 1.05, 0.3, 0.06);
  if (symbol === 2)
    batch
      .box(x, y, 1.62 * radius, 1.62 * radius)
      .round(0.16 * radius)
      .tint(colour);
  else
    batch
      .circle(x, y + (symbol === 1 ? 0.16 * radius : 0), radius * (symbol === 0 ? 0.92 : 0.58))
      .tint(colour);
}

/** A shadow or a glow, as the theme has it. */
function drawGround({ batch, palette }: Scene, { x, y }: Point, size: number, colour: number): void {
  if (palette.glow > 0)
    batch
      .glow(x, y, 0.95 * size)
      .tint(colour, 0.7 * palette.glow)
      .additive();
  else batch.glow(x, y + 0.08, 0.72 * size).tint(darker(colour, 0.8), 0.55);
}

/** `flash` is 1 as an arrow strikes it, and then fades. */
export function drawMirror(
  scene: Scene,
  centre: Point,
  slant: Mirror['slant'],
  size: number,
  flash: number,
): void {
  const { batch, palette } = scene;
  const { x, y } = centre;
  const angle = slant === '/' ? -TAU / 8 : TAU / 8;
  const bar = (shift: number, drop: number, length: number, width: number): Batch =>
    batch
      .box(
        x + shift * Math.cos(angle) * size,
        y + (shift * Math.sin(angle) + drop) * size,
        length * size,
        width * size,
      )
      .round(0.4 * width * size)
      .rotate(angle);
  batch.circle(x, y, 0.36 * size).tint(palette.neutral, 0.28);
  if (palette.glow > 0)
    bar(0, 0, 1.35, 0.6)
      .soften(0.3)
      .tint(GLASS, 0.4 * palette.glow)
      .additive();
  else bar(0, 0.06, 1.2, 0.4).soften(0.16).tint(0x10182c, 0.4);
  bar(0, 0, 1.14, 0.28).tint(metalOf(palette));
  bar(0, 0, 0.98, 0.17).tint(mixColour(palette.glow > 0 ? darker(GLASS, 0.35) : GLASS, WHITE, flash));
  bar(-0.18, 0, 0.3, 0.07).tint(WHITE);
  bar(0.08, 0, 0.09, 0.07).tint(WHITE);
  if (flash > 0) batch.glow(x, y, 1.3 - 0.5 * flash).tint(palette.glow > 0 ? WHITE : GLASS, flash);
}

/** From `open` 0 to 1 the shackle springs up, and then the lock shrinks to a faint mark. */
export function drawLock(scene: Scene, centre: Point, symbol: number, size: number, open: number): void {
  const { batch, palette } = scene;
  const { x, y } = centre;
  const colour = symbolColour(palette, symbol);
  drawSymbol(batch, symbol, centre, 0.16 * size, mixColour(palette.cell, colour, 0.35));
  const scale = size * (1 - easeOut(Math.max(0, 2 * open - 1)));
  if (open > 0 && open < 1)
    batch
      .circle(x, y, 0.4 + 0.6 * easeOut(open))
      .outline(0.08)
      .tint(colour, 1 - open);
  if (scale < 0.01) return;
  const lift = 0.17 * easeOutBack(Math.min(1, 2 * open));
  drawGround(scene, centre, scale, colour);
  batch
    .box(x, y - (0.1 + lift) * scale, 0.54 * scale, 0.7 * scale)
    .round(0.27 * scale)
    .outline(0.11 * scale)
    .tint(metalOf(palette));
  drawBlock(batch, { x, y: y + 0.14 * scale }, 0.82 * scale, 0.6 * scale, colour);
  drawSymbol(batch, symbol, { x, y: y + 0.125 * scale }, 0.18 * scale, WHITE);
}

/** Open, a gate is four posts round a small symbol. Shut, a block fills them. */
export function drawGate(scene: Scene, centre: Point, symbol: number, size: number, open: number): void {
  const { batch, palette } = scene;
  const { x, y } = centre;
  const colour = symbolColour(palette, symbol);
  batch
    .box(x, y, 0.86 * size, 0.86 * size)
    .round(0.14 * size)
    .tint(colour, 0.16);
  drawSymbol(batch, symbol, centre, 0.17 * size, colour);
  // The posts draw in as it shuts, so that the block hides them.
  const reach = 0.33 + 0.05 * open;
  for (const across of [-size, size])
    for (const down of [-size, size]) {
      const [cornerX, cornerY] = [x + reach * across, y + reach * down];
      batch.line(cornerX, cornerY, cornerX - 0.14 * across, cornerY, 0.1 * size).tint(colour);
      batch.line(cornerX, cornerY, cornerX, cornerY - 0.14 * down, 0.1 * size).tint(colour);
    }
  const scale = size * easeOutBack(1 - open);
  if (scale < 0.01) return;
  drawGround(scene, centre, scale, colour);
  drawBlock(batch, centre, 0.88 * scale, 0.88 * scale, colour);
  drawSymbol(batch, symbol, { x, y: y - 0.015 }, 0.25 * scale, WHITE);
}

function drawBlock(batch: Batch, { x, y }: Point, width: number, height: number, colour: number): void {
  batch
    .box(x, y, width, height)
    .round(0.16 * width)
    .tint(darker(colour));
  batch
    .box(x, y - 0.025 * width, 0.92 * width, height - 0.13 * width)
    .round(0.13 * width)
    .tint(darker(colour, 0.08));
}

/** The disc on the tail of a key or a switch. Gates are square and filled, so the two are not confused. */
export function drawBadge(
  { batch, palette }: Scene,
  centre: Point,
  symbol: number,
  size: number,
  colour: number,
): void {
  const { x, y } = centre;
  batch.circle(x, y + 0.025, 0.41 * size).tint(darker(colour));
  batch.circle(x, y, 0.4 * size).tint(colour);
  batch.circle(x, y, 0.29 * size).tint(WHITE);
  drawSymbol(batch, symbol, centre, 0.18 * size, darker(symbolColour(palette, symbol), 0.2));
}
