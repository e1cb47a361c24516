import { fraction, seeded } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Size } from '../../../../render/camera.ts';
import { CORNER_RADIUS, EDGE, FROST } from './materials.ts';
import { ICE, NIGHT } from './palette.ts';

const EDGE_COLOUR = 0x8c9eff;
const OUTSET = 16;
const FROST_DEPTH = 84;

const random = seeded('frost');
/** Most are short and near the edge. They lie along the three axes of an ice crystal. */
const NEEDLES = Array.from({ length: 440 }, (_, index) => ({
  along: fraction(random),
  depth: fraction(random) ** 2,
  reach: 8 + 16 * fraction(random),
  angle: ((index % 3) * Math.PI) / 3 + 0.3,
}));

/** The soft glow round the play area. */
export function drawEdge(batch: Batch, size: Size): void {
  drawStrips(batch, size, EDGE, CORNER_RADIUS, EDGE_COLOUR);
}

/** Frost along the edge, and a bar of the freeze that is `left`, from 1 to 0. */
export function drawFrost(batch: Batch, size: Size, strength: number, left: number): void {
  drawStrips(batch, size, FROST, FROST_DEPTH, ICE, strength);
  drawNeedles(batch, size, strength);
  const middle = size.width / 2;
  const half = (middle - CORNER_RADIUS) * left;
  batch.line(CORNER_RADIUS, 0, size.width - CORNER_RADIUS, 0, 16).tint(NIGHT, strength);
  batch.line(middle - half, 0, middle + half, 0, 8).tint(ICE, strength);
}

function drawNeedles(batch: Batch, { width, height }: Size, strength: number): void {
  for (let i = 0; i < NEEDLES.length; i++) {
    const { along, depth, reach, angle } = NEEDLES[i];
    const inset = 0.8 * reach + 56 * depth;
    const place = along * (width + height - 2 * CORNER_RADIUS) + CORNER_RADIUS / 2;
    const isUpright = place > width - CORNER_RADIUS / 2;
    const x = isUpright ? inset : place;
    const y = isUpright ? place - width + CORNER_RADIUS : inset;
    // Every other needle goes to the opposite side.
    batch
      .box(i % 2 ? x : width - x, i % 2 ? y : height - y, 2 * reach, 2)
      .round(1)
      .rotate(angle)
      .tint(ICE, strength * 0.34 * (1 - 0.8 * depth))
      .additive();
  }
}

function drawStrips(batch: Batch, size: Size, kind: number, depth: number, tint: number, alpha = 1): void {
  const x = size.width / 2;
  const y = size.height / 2;
  const half = (depth + OUTSET) / 2;
  for (let side = -1; side <= 1; side += 2) {
    const across = side * (x + OUTSET - half);
    const down = side * (y + OUTSET - half);
    batch
      .sprite(kind, x, y + down, x + OUTSET, half)
      .params(0, down, x)
      .tint(tint, alpha);
    batch
      .sprite(kind, x + across, y, half, y - depth)
      .params(across, 0, x)
      .tint(tint, alpha);
  }
}
