import type { Batch } from '../../../../render/batch.ts';
import type { Size } from '../../../../render/camera.ts';
import { CORNER_RADIUS, EDGE, FROST } from './materials.ts';
import { ICE, NIGHT } from './palette.ts';

const EDGE_COLOUR = 0x8c9eff;
const OUTSET = 16;
const FROST_DEPTH = 104;

/** The soft glow round the play area. */
export function drawEdge(batch: Batch, size: Size): void {
  drawStrips(batch, size, EDGE, CORNER_RADIUS, EDGE_COLOUR);
}

/** Frost along the edge, and a bar of the freeze that is `left`, from 1 to 0. */
export function drawFrost(batch: Batch, size: Size, strength: number, left: number): void {
  drawStrips(batch, size, FROST, FROST_DEPTH, ICE, strength);
  const middle = size.width / 2;
  const half = (middle - CORNER_RADIUS) * left;
  batch.line(CORNER_RADIUS, 0, size.width - CORNER_RADIUS, 0, 16).tint(NIGHT, strength);
  batch.line(middle - half, 0, middle + half, 0, 8).tint(ICE, strength);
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
