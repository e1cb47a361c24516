import type { Batch } from './batch.ts';

const OUTLINE = 0x0a0e27;
const SKIN = 0xffffff;
/** In the units of `STROKES`. */
const HEIGHT = 100;

/** Round strokes from the fingertip: from x and y, to x and y, and width. */
const STROKES = [
  [0, 4, 0, 56, 17],
  [16, 36, 16, 60, 16],
  [31, 41, 31, 62, 16],
  [45, 47, 44, 66, 15],
  [-22, 52, 2, 80, 16],
  [14, 72, 29, 72, 45],
];

/** The hand that shows a gesture on first play. It points up, with its fingertip at `x`, `y`. */
export function drawHand(batch: Batch, x: number, y: number, height: number): void {
  const size = height / HEIGHT;
  for (const [colour, border] of [
    [OUTLINE, 6],
    [SKIN, 0],
  ]) {
    for (const [fromX, fromY, toX, toY, width] of STROKES) {
      batch
        .line(x + fromX * size, y + fromY * size, x + toX * size, y + toY * size, (width + border) * size)
        .tint(colour);
    }
  }
}
