import { fraction, seeded } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera } from '../../../../render/camera.ts';
import type { FrameState } from '../../../../render/view.ts';
import { AREA } from '../../rules/state.ts';
import { GOLD, MINT, SILK } from './palette.ts';

const SPOKES = 6;
const RINGS = [0.24, 0.44, 0.65, 0.86];
/** How far a thread sags towards the corner, as a share of its distance. */
const SAG = 0.1;
const DUST_COUNT = 36;
const DUST_COLOURS = [SILK, MINT, SILK, GOLD];
/** A box this much wider than the area has room for larger webs. */
const ROOMY = 500;

/** A web in the corner of a unit square: from x and y, to x and y, for each thread. */
function webThreads(): number[][] {
  const at = (spoke: number, reach: number): number[] => {
    const angle = (Math.PI / 2) * (spoke / (SPOKES - 1));
    const uneven = reach * (1 + 0.06 * Math.sin(spoke * 2.4));
    return [Math.cos(angle) * uneven, Math.sin(angle) * uneven];
  };
  const threads = [];
  for (let spoke = 1; spoke < SPOKES; spoke++) {
    if (spoke < SPOKES - 1) threads.push([0, 0, ...at(spoke, 1)]);
    for (const ring of RINGS) {
      const middle = at(spoke - 0.5, ring * (1 - SAG));
      threads.push([...at(spoke - 1, ring), ...middle], [...middle, ...at(spoke, ring)]);
    }
  }
  return threads;
}

const THREADS = webThreads().map(([fromX, fromY, toX, toY]) => ({
  x: (fromX + toX) / 2,
  y: (fromY + toY) / 2,
  length: Math.hypot(toX - fromX, toY - fromY),
  angle: Math.atan2(toY - fromY, toX - fromX),
}));

const random = seeded('dust');
export const DUST = Array.from({ length: DUST_COUNT }, () => ({
  x: fraction(random),
  y: fraction(random),
  near: fraction(random),
}));

/** `across` and `down` are the web's size, and their signs say which way it opens. */
function drawWeb(batch: Batch, x: number, y: number, across: number, down: number): void {
  for (const thread of THREADS) {
    batch
      .box(x + thread.x * across, y + thread.y * down, thread.length * Math.abs(across), 2)
      .rotate(thread.angle * Math.sign(across * down))
      .tint(SILK, 0.3);
  }
}

/** It rises through the whole box. */
export function drawDust(batch: Batch, { bounds }: Camera, frame: FrameState): void {
  const time = frame.reducedMotion ? 0 : frame.time;
  for (const [i, { x, y, near }] of DUST.entries()) {
    const risen = (y + time * (0.006 + 0.014 * near)) % 1;
    batch
      .glow(
        bounds.x + x * bounds.width + 20 * Math.sin(time * 0.4 + i),
        bounds.y + (1 - risen) * bounds.height,
        5 + 7 * near,
      )
      .tint(DUST_COLOURS[i % 4], Math.sin(risen * Math.PI) * (0.5 + 0.25 * Math.sin(time + i)))
      .additive();
  }
}

/** Cobwebs in the corners of the box. */
export function drawWebs(batch: Batch, { bounds }: Camera): void {
  const size = bounds.width > AREA.width + ROOMY ? 380 : 220;
  drawWeb(batch, Math.floor(bounds.x), Math.floor(bounds.y), size, size);
  drawWeb(batch, Math.ceil(bounds.x + bounds.width), Math.ceil(bounds.y + bounds.height), -size, -size);
  drawWeb(batch, Math.ceil(bounds.x + bounds.width), Math.floor(bounds.y), 50 - size, size - 50);
}
