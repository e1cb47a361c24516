import { glyphsOf } from './glyphs.ts';

// A sprite is three texels of four floats, which the vertex shader reads in this order.
export const X = 0;
export const Y = 1;
export const HALF_WIDTH = 2;
export const HALF_HEIGHT = 3;
const COLOUR = 4;
const ALPHA = 5;
export const ANGLE = 6;
const ADDITIVE = 7;
export const KIND = 8;
const PARAM_1 = 9;
export const PARAM_2 = 10;
export const PARAM_3 = 11;
export const STRIDE = 12;

export const SPRITES_PER_ROW = 256;

// The built-in kinds are negative, which leaves 0 and up to a game's materials.
export const SHAPE = -1;
export const GLOW = -2;
export const ARC = -3;
export const GLYPH = -4;

/**
 * One frame's sprites, back to front, in world units. A shape starts out opaque white, and the calls
 * chained to it style it: `batch.circle(x, y, 40).outline(2).tint(0x4dd0e1, 0.5).additive()`.
 */
export class Batch {
  /** Always whole rows of the texture that it is copied to. */
  data = new Float32Array(SPRITES_PER_ROW * STRIDE);
  #end = 0;
  /** Where the sprite being styled starts in `data`. */
  #at = 0;

  get count(): number {
    return this.#end / STRIDE;
  }

  /** Zeroing everything at once spares each sprite writing the fields that it leaves alone. */
  clear(): void {
    this.data.fill(0, 0, this.#end);
    this.#end = 0;
  }

  /** A quad centred on `x`, `y`, which the view's `materials` paint. Their kinds count from 0. */
  sprite(kind: number, x: number, y: number, halfWidth: number, halfHeight: number): this {
    const at = (this.#at = this.#end);
    this.#end += STRIDE;
    if (at === this.data.length) this.#grow();
    const { data } = this;
    data[at + KIND] = kind;
    data[at + X] = x;
    data[at + Y] = y;
    data[at + HALF_WIDTH] = halfWidth;
    data[at + HALF_HEIGHT] = halfHeight;
    return this.tint(0xffffff);
  }

  circle(x: number, y: number, radius: number): this {
    return this.sprite(SHAPE, x, y, radius, radius).round(radius);
  }

  /** Centred on `x`, `y`. */
  box(x: number, y: number, width: number, height: number): this {
    return this.sprite(SHAPE, x, y, width / 2, height / 2);
  }

  /** With round ends. */
  line(fromX: number, fromY: number, toX: number, toY: number, width: number): this {
    const dx = toX - fromX;
    const dy = toY - fromY;
    return this.box(fromX + dx / 2, fromY + dy / 2, Math.sqrt(dx * dx + dy * dy) + width, width)
      .round(width / 2)
      .rotate(Math.atan2(dy, dx));
  }

  /** Part of a ring with round ends, clockwise from the top. `radius` is its outer edge; `turn` is 0 to 1. */
  arc(x: number, y: number, radius: number, width: number, turn: number): this {
    return this.sprite(ARC, x, y, radius, radius).params(turn, width);
  }

  /** A spot that fades to nothing at `radius`. */
  glow(x: number, y: number, radius: number): this {
    return this.sprite(GLOW, x, y, radius, radius);
  }

  /**
   * Centred on `x`, `y`. `size` is the font size. Words must come from `frame.t`.
   * Each glyph is a sprite that reads its place and style from the first, so chained calls style them all.
   */
  label(text: string, x: number, y: number, size: number): this {
    const first = this.#end;
    const glyphs = glyphsOf(text || ' ');
    let left = -glyphs.reduce((sum, { width }) => sum + width, 0) / 2;
    for (const [order, { index, width }] of glyphs.entries()) {
      this.sprite(GLYPH, x, y, width / 2, size).params(index, left + width / 2, order);
      left += width;
    }
    this.#at = first;
    return this;
  }

  /** `colour` is 0xrrggbb. */
  tint(colour: number, alpha = 1): this {
    this.data[this.#at + COLOUR] = colour;
    this.data[this.#at + ALPHA] = alpha;
    return this;
  }

  /** Adds its light to what is behind, in place of covering it. */
  additive(): this {
    this.data[this.#at + ADDITIVE] = 1;
    return this;
  }

  /** Clockwise about its centre, in radians. */
  rotate(angle: number): this {
    this.data[this.#at + ANGLE] = angle;
    return this;
  }

  /** Rounds a box's corners. */
  round(radius: number): this {
    this.data[this.#at + PARAM_1] = radius;
    return this;
  }

  /** Keeps only a band inside the edge of a circle, box or line. */
  outline(width: number): this {
    this.data[this.#at + PARAM_2] = width;
    return this;
  }

  /** Fades a circle, box or line over this distance inward from its edges. */
  soften(distance: number): this {
    this.data[this.#at + PARAM_3] = distance;
    return this;
  }

  /** What a material reads as `params`. */
  params(a: number, b = 0, c = 0): this {
    const { data } = this;
    const at = this.#at;
    data[at + PARAM_1] = a;
    data[at + PARAM_2] = b;
    data[at + PARAM_3] = c;
    return this;
  }

  #grow(): void {
    const larger = new Float32Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }
}
