// Runs in the page, for batch.ts.
import { Batch } from '../../src/render/batch.ts';

const SPRITES = 20_000;
const FRAMES = 20;
const ROUNDS = 61;

const places = Float32Array.from({ length: SPRITES * 2 }, (_, index) => (index * 37.3) % 720);
const batch = new Batch();
const plain = new Float32Array(SPRITES * 7);

function fillBatch(time: number): void {
  batch.clear();
  for (let i = 0; i < SPRITES; i++) {
    batch
      .box(places[2 * i] + time, places[2 * i + 1] - time, 8, 8)
      .rotate(time + i)
      .tint(i * 800, 0.8);
  }
}

function fillPlain(time: number): void {
  for (let i = 0, at = 0; i < SPRITES; i++) {
    plain[at++] = places[2 * i] + time;
    plain[at++] = places[2 * i + 1] - time;
    plain[at++] = 4;
    plain[at++] = 4;
    plain[at++] = time + i;
    plain[at++] = i * 800;
    plain[at++] = 0.8;
  }
}

function microseconds(fill: (time: number) => void): number {
  const began = performance.now();
  for (let frame = 0; frame < FRAMES; frame++) fill(frame / 60);
  return ((performance.now() - began) * 1000) / FRAMES;
}

export const race = (): { batch: number; floor: number }[] =>
  Array.from({ length: ROUNDS }, () => ({ batch: microseconds(fillBatch), floor: microseconds(fillPlain) }));
