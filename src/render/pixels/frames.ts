import { type Batch, HALF_HEIGHT, HALF_WIDTH, STRIDE, X, Y } from '../batch.ts';

/** A picture's place in an atlas. One of its pixels is one world unit, so a game has one density. */
export interface Frame {
  width: number;
  height: number;
  /** Its corner and its size, each as one number. */
  corner: number;
  size: number;
}

/** The kinds of sprite from here down are pixel art, one for each style. */
export const PIXELS = -5;

// Styles, which add up.
/** Mirrored left to right. With half a turn as well, it is upside down. */
export const FLIPPED = 1;
/** All in the tint's colour. Drawn over the plain frame with some alpha, it is a flash. */
export const SOLID = 2;

/** Two whole numbers below this fit exactly in one float. */
export const PAIR = 4096;
export const pair = (x: number, y: number): number => x + y * PAIR;

/** Centred on `x`, `y`. Chain `rotate`, `tint` and `additive` to it as to any sprite. */
export function drawFrame(batch: Batch, frame: Frame, x: number, y: number, style = 0): Batch {
  const at = add(batch, frame, frame.width, frame.height, 0, style);
  batch.data[at + X] = x;
  batch.data[at + Y] = y;
  return batch;
}

/**
 * A rectangle cut from a frame that repeats without end: a small one crops it, and a large one tiles it.
 * `from` is `pair(left, top)` of the cut, in whole pixels.
 */
export function drawPart(
  batch: Batch,
  frame: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  from = 0,
): Batch {
  const at = add(batch, frame, width, height, from, 0);
  batch.data[at + X] = x;
  batch.data[at + Y] = y;
  return batch;
}

/**
 * Returns where the sprite starts, for the caller to place it. V8 often inlines only one call deep,
 * so a fraction that was passed on to here would be boxed.
 */
function add(batch: Batch, frame: Frame, width: number, height: number, from: number, style: number): number {
  const at = batch.count * STRIDE;
  const { data } = batch.sprite(PIXELS - style, 0, 0, 0, 0).params(frame.corner, frame.size, from);
  data[at + HALF_WIDTH] = width / 2;
  data[at + HALF_HEIGHT] = height / 2;
  return at;
}
