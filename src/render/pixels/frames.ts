import type { Batch } from '../batch.ts';

/** A picture's place in an atlas. One of its pixels is one world unit, so a game has one density. */
export interface AtlasFrame {
  width: number;
  height: number;
  /** Its corner and its size, each packed by `packPair`. */
  corner: number;
  size: number;
}

/** The kinds of sprite from here down are pixel art, one for each style. */
export const PIXELS = -5;

// Styles are bit flags.
/** Mirrored left to right. With half a turn as well, it is upside down. */
export const FLIPPED = 1;
/** All in the tint's colour. Drawn over the plain frame with some alpha, it is a flash. */
export const SOLID = 2;

/** Two whole numbers below this fit exactly in one float. */
export const PAIR = 4096;
export const packPair = (x: number, y: number): number => x + y * PAIR;

/** Centred on `x`, `y`. Chain `rotate`, `tint` and `additive` to it as to any sprite. */
export function drawFrame(batch: Batch, frame: AtlasFrame, x: number, y: number, style = 0): Batch {
  return batch
    .sprite(PIXELS - style, x, y, frame.width / 2, frame.height / 2)
    .params(frame.corner, frame.size);
}

/**
 * A rectangle cut from a frame that repeats without end: a small one crops it, and a large one tiles it.
 * `from` is `packPair(left, top)` of the cut, in whole pixels.
 */
export function drawTiled(
  batch: Batch,
  frame: AtlasFrame,
  x: number,
  y: number,
  width: number,
  height: number,
  from = 0,
): Batch {
  return batch.sprite(PIXELS, x, y, width / 2, height / 2).params(frame.corner, frame.size, from);
}
