import type { Backdrop } from '../../../../../render/backdrop.ts';
import type { Batch } from '../../../../../render/batch.ts';
import type { Camera, Size } from '../../../../../render/camera.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { backdropsOf } from '../../../view/art/backdrops.ts';
import { drawDust, drawWebs, DUST } from '../../../view/art/scenery.ts';
import type { Place } from '../../rules/state.ts';
import { EMBER, FOAM } from '../art/palette.ts';
import { fair } from './fair.ts';
import { manor } from './manor.ts';
import { wreck } from './wreck.ts';

interface Scene {
  backdrop: (box: Size) => Backdrop;
  /** What drifts in front of the backdrop. */
  drawAir: (batch: Batch, camera: Camera, frame: FrameState) => void;
}

function drawLeaves(batch: Batch, { bounds }: Camera, frame: FrameState): void {
  const time = frame.reducedMotion ? 0 : frame.time;
  for (let i = 0; i < DUST.length; i += 2) {
    const { x, y, near } = DUST[i];
    const fallen = (y + time * (0.015 + 0.02 * near)) % 1;
    const swing = Math.sin(time * 1.3 + i);
    batch
      .box(
        bounds.x + x * bounds.width + 30 * swing,
        bounds.y + fallen * bounds.height,
        10 + 10 * near,
        5 + 4 * near,
      )
      .round(5)
      .rotate(-0.8 * swing)
      .tint(EMBER, 0.4 * Math.sin(fallen * Math.PI));
  }
}

function drawBubbles(batch: Batch, { bounds }: Camera, frame: FrameState): void {
  const time = frame.reducedMotion ? 0 : frame.time;
  for (let i = 0; i < DUST.length; i++) {
    const { x, y, near } = DUST[i];
    const risen = (y + time * (0.02 + 0.04 * near)) % 1;
    batch
      .circle(
        bounds.x + x * bounds.width + 8 * Math.sin(time * 2 + i),
        bounds.y + (1 - risen) * bounds.height,
        3 + 7 * near,
      )
      .outline(2)
      .tint(FOAM, 0.35 * Math.sin(risen * Math.PI));
  }
}

export const SCENES: Record<Place, Scene> = {
  fair: { backdrop: backdropsOf(fair), drawAir: drawLeaves },
  manor: {
    backdrop: backdropsOf(manor),
    drawAir(batch, camera, frame) {
      drawDust(batch, camera, frame);
      drawWebs(batch, camera);
    },
  },
  wreck: { backdrop: backdropsOf(wreck), drawAir: drawBubbles },
};
