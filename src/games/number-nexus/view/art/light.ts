import { type Point, TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { RAY, RING, RING_PARTS } from './materials.ts';

const HALF_PART = Math.PI / RING_PARTS;
const RAYS = 12;

/** Narrow quads along the rim. One quad for the whole ring would shade every pixel inside it. */
function drawRingParts(
  batch: Batch,
  { x, y }: Point,
  radius: number,
  band: number,
  haze: number,
  colour: number,
  alpha: number,
): void {
  const inner = Math.max(0, radius - band - haze) * Math.cos(HALF_PART);
  const middle = (radius + inner) / 2;
  for (let part = 0; part < RING_PARTS; part++) {
    const angle = 2 * HALF_PART * (part + 0.25);
    batch
      .sprite(
        RING,
        x - Math.sin(angle) * middle,
        y + Math.cos(angle) * middle,
        radius * Math.sin(HALF_PART),
        radius - middle,
      )
      .params(middle, band, haze)
      .rotate(angle)
      .tint(colour, alpha);
  }
}

/** A large ring of light. `radius` is its outer edge. */
export const drawRing = (
  batch: Batch,
  centre: Point,
  radius: number,
  width: number,
  colour: number,
  alpha: number,
): void => drawRingParts(batch, centre, radius, width, 0, colour, alpha);

/** Light that fades inward from a circle, over `depth`. */
export const drawHaze = (
  batch: Batch,
  centre: Point,
  radius: number,
  depth: number,
  colour: number,
  alpha: number,
): void => drawRingParts(batch, centre, radius, 0, depth, colour, alpha);

/** A sunburst: long rays, and shorter ones that turn the other way. `turn` is in radians. */
export function drawRays(
  batch: Batch,
  { x, y }: Point,
  reach: number,
  turn: number,
  colour: number,
  alpha: number,
): void {
  batch
    .glow(x, y, 0.7 * reach)
    .tint(colour, 0.4 * alpha)
    .additive();
  for (let ray = 0; ray < 2 * RAYS; ray++) {
    const isLong = ray % 2 === 0;
    const angle = (TAU * ray) / (2 * RAYS) + (isLong ? turn : -turn / 2);
    const half = reach * (isLong ? 0.5 : 0.36);
    batch
      .sprite(RAY, x + Math.cos(angle) * half, y + Math.sin(angle) * half, half, half * (isLong ? 0.36 : 0.2))
      .rotate(angle)
      .tint(colour, alpha * (isLong ? 0.8 : 0.4));
  }
}
