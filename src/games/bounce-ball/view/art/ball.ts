import type { Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import { tierOf } from '../../rules/state.ts';
import { BALL } from './materials.ts';
import { colourOf, INK } from './palette.ts';

const LABELS = Array.from({ length: 30 }, (_, tier) =>
  tier < 13 ? String(2 << tier) : `${1 << ((tier + 1) % 10)}${' KMG'[Math.floor((tier + 1) / 10)]}`,
);

/** How a ball looks in one frame. */
export interface BallPose extends Point {
  radius: number;
  /** From 0 to 1: how far it is lit to white. */
  flash?: number;
}

export function drawBall(
  batch: Batch,
  value: number,
  { x, y, radius, flash = 0 }: BallPose,
  alpha = 1,
): void {
  const label = LABELS[tierOf(value)];
  batch.sprite(BALL, x, y, radius, radius).params(flash).tint(colourOf(value), alpha);
  batch.label(label, x, y, radius * Math.min(1.15, 1.36 / textWidth(label))).tint(INK, alpha);
}
