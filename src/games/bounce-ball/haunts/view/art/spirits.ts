// Wisps, bombs and ghosts: all that is drawn on or around a ball.

import type { Batch } from '../../../../../render/batch.ts';
import { RADIUS } from '../../../rules/state.ts';
import { type BallPose, drawBall } from '../../../view/art/ball.ts';
import { GOLD, INK, SILK, WHITE } from '../../../view/art/palette.ts';
import { EMBER, IRON, SHEET, WISP } from './palette.ts';

/** A drop of flame with a face. `sway` is in radians. */
export function drawWisp(batch: Batch, x: number, y: number, radius: number, sway: number, alpha = 1): void {
  const tipX = x + Math.sin(sway) * radius * 0.6;
  const tipY = y - Math.cos(sway) * radius * 0.6;
  for (let edge = 3; edge >= 0; edge -= 3) {
    const colour = edge ? INK : WISP;
    batch
      .box(tipX, tipY, radius * 1.2 + 2 * edge, radius * 1.2 + 2 * edge)
      .round(2 + edge)
      .rotate(sway + Math.PI / 4)
      .tint(colour, alpha);
    batch.circle(x, y, radius + edge).tint(colour, alpha);
  }
  for (let side = -1; side <= 1; side += 2)
    batch
      .box(x + side * radius * 0.38, y, radius * 0.3, radius * 0.56)
      .round(radius)
      .tint(INK, alpha);
}

/** A bright ring, and a wisp that sits clear of the number. */
export function markWisp(batch: Batch, x: number, y: number, beat: number): void {
  batch
    .circle(x, y, RADIUS + 1)
    .outline(5)
    .tint(WISP);
  drawWisp(batch, x + 29, y - 24 + 2.5 * Math.sin(beat * 2.2), 16, 0.3 + 0.3 * Math.sin(beat * 3));
}

/** An iron shell with a lit fuse. */
export function markBomb(batch: Batch, x: number, y: number, beat: number): void {
  batch
    .circle(x, y, RADIUS + 2)
    .outline(13)
    .tint(IRON);
  batch
    .circle(x, y, RADIUS + 3)
    .outline(3)
    .tint(EMBER);
  batch
    .box(x + 25, y - 29, 24, 18)
    .round(4)
    .rotate(0.7)
    .tint(EMBER);
  batch
    .box(x + 25, y - 29, 18, 13)
    .round(2)
    .rotate(0.7)
    .tint(IRON);
  batch.line(x + 29, y - 34, x + 38, y - 42, 5).tint(SILK);
  const size = 24 + 4 * Math.sin(beat * 9);
  for (let ray = 0; ray < 3; ray++)
    batch
      .box(x + 40, y - 44, size, 4)
      .round(2)
      .rotate(beat * 2 + ray * 1.05)
      .tint(GOLD);
  batch.circle(x + 40, y - 44, 5).tint(WHITE);
}

/** A ball under a sheet, with its number showing. */
export function drawGhost(batch: Batch, value: number, { x, y, radius }: BallPose): void {
  const size = radius * 1.05;
  batch.circle(x, y - size * 0.2, size).tint(SHEET);
  batch.box(x, y + size * 0.3, 2 * size, size).tint(SHEET);
  for (let hem = -1.5; hem <= 1.5; hem++)
    batch.circle(x + (hem * size) / 2, y + size * 0.8, size / 4).tint(SHEET);
  for (let side = -1; side <= 1; side += 2)
    batch
      .box(x + side * size * 0.3, y - size * 0.72, size * 0.22, size * 0.36)
      .round(size)
      .tint(INK);
  drawBall(batch, value, { x, y: y + size * 0.2, radius: size * 0.68 });
}
