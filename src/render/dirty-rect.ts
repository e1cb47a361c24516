import {
  ANGLE,
  type Batch,
  GLYPH,
  HALF_HEIGHT,
  HALF_WIDTH,
  KIND,
  PARAM_2,
  PARAM_3,
  STRIDE,
  X,
  Y,
} from './batch.ts';
import type { Camera } from './camera.ts';
import type { GL } from './gl.ts';
import { glyphSheet } from './glyphs.ts';

/** How many sprites in a row may vanish before those after them are taken to have changed too. */
const LONGEST_GAP = 128;
/** In device pixels: a sprite's quad reaches one beyond it, for its smooth edge. */
const FRINGE = 2;

/** In device pixels, as `gl.scissor` takes them. */
export type ScissorBox = [left: number, bottom: number, width: number, height: number];

/**
 * Finds the part of a frame that differs from the last, so that a mostly still picture is not painted again.
 * The view's backdrop must not drift, it must have no bloom, and its materials must not read `time`.
 */
export class DirtyRectTracker {
  #last = new Float32Array(0);
  #lastEnd = 0;
  #inputs: unknown[] = [];
  // In world units.
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;

  /**
   * What must be painted again within `clip`, or undefined for the whole canvas.
   * `others` are the rest of what the picture depends on.
   */
  find(
    gl: GL,
    batch: Batch,
    { bounds }: Camera,
    clip: ScissorBox | undefined,
    ...others: object[]
  ): ScissorBox | undefined {
    const { drawingBufferWidth: columns, drawingBufferHeight: rows } = gl;
    const inputs = [columns, rows, ...Object.values(bounds), String(clip), glyphSheet(), ...others];
    const comparable = inputs.every((input, index) => input === this.#inputs[index]);
    this.#inputs = inputs;
    if (comparable) this.#compare(batch);
    this.#remember(batch);
    if (!comparable) return undefined;

    const [x, y, width, height] = (clip ?? [0, 0, columns, rows]).map(Math.trunc);
    const column = (at: number): number => Math.round(((at - bounds.x) / bounds.width) * columns);
    const row = (at: number): number => Math.round((1 - (at - bounds.y) / bounds.height) * rows);
    const left = Math.max(x, column(this.#left) - FRINGE);
    const bottom = Math.max(y, row(this.#bottom) - FRINGE);
    const right = Math.min(x + width, column(this.#right) + FRINGE);
    const top = Math.min(y + height, row(this.#top) + FRINGE);
    return left < right && bottom < top ? [left, bottom, right - left, top - bottom] : [0, 0, 0, 0];
  }

  /** Pairs off equal sprites, keeping their order. Whatever is left over in either frame has changed. */
  #compare({ data, count }: Batch): void {
    const last = this.#last;
    let unpaired = 0;
    this.#left = this.#top = Infinity;
    this.#right = this.#bottom = -Infinity;
    for (let at = 0; at < count * STRIDE; at += STRIDE) {
      const end = Math.min(this.#lastEnd, unpaired + LONGEST_GAP * STRIDE);
      let match = unpaired;
      while (match < end && !areEqual(data, at, last, match)) match += STRIDE;
      if (match < end) {
        this.#include(last, unpaired, match);
        unpaired = match + STRIDE;
      } else {
        this.#include(data, at, at + STRIDE);
      }
    }
    this.#include(last, unpaired, this.#lastEnd);
  }

  #include(data: Float32Array, from: number, to: number): void {
    for (let sprite = from; sprite < to; sprite += STRIDE) {
      // A label is placed by its first glyph, whose offset in ems tells how wide the label is.
      const isGlyph = data[sprite + KIND] === GLYPH;
      const at = isGlyph ? sprite - data[sprite + PARAM_3] * STRIDE : sprite;
      const halfHeight = Math.abs(data[at + HALF_HEIGHT]);
      const halfWidth = isGlyph ? (1 - data[at + PARAM_2]) * halfHeight : Math.abs(data[at + HALF_WIDTH]);
      const cos = Math.abs(Math.cos(data[at + ANGLE]));
      const sin = Math.abs(Math.sin(data[at + ANGLE]));
      const across = halfWidth * cos + halfHeight * sin;
      const down = halfWidth * sin + halfHeight * cos;
      this.#left = Math.min(this.#left, data[at + X] - across);
      this.#right = Math.max(this.#right, data[at + X] + across);
      this.#top = Math.min(this.#top, data[at + Y] - down);
      this.#bottom = Math.max(this.#bottom, data[at + Y] + down);
    }
  }

  #remember({ data, count }: Batch): void {
    if (this.#last.length < data.length) this.#last = new Float32Array(data.length);
    this.#last.set(data);
    this.#lastEnd = count * STRIDE;
  }
}

function areEqual(a: Float32Array, inA: number, b: Float32Array, inB: number): boolean {
  for (let field = 0; field < STRIDE; field++) if (a[inA + field] !== b[inB + field]) return false;
  return true;
}
