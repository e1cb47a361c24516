import { advances, glyphAt, textWidth } from './glyphs.ts';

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
const A = 9;
export const B = 10;
export const C = 11;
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
 *
 * The methods are tiny on purpose. V8 inlines them, so their fractional arguments are not boxed.
 * Until its last tier it goes only one call deep, so the busiest loops call `sprite` itself.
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
    const at = this.#add(kind);
    const { data } = this;
    data[at + X] = x;
    data[at + Y] = y;
    data[at + HALF_WIDTH] = halfWidth;
    data[at + HALF_HEIGHT] = halfHeight;
    return this;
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

  /** Digits, capitals and `+-×.,:!?%/`, centred on `x`, `y`. `size` is the font size. */
  label(text: string, x: number, y: number, size: number): this {
    const at = this.#add(GLYPH);
    const { data } = this;
    data[at + X] = x;
    data[at + Y] = y;
    data[at + HALF_HEIGHT] = size;
    return this.#spell(text);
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
    this.data[this.#at + A] = radius;
    return this;
  }

  /** Keeps only a band inside the edge of a circle, box or line. */
  outline(width: number): this {
    this.data[this.#at + B] = width;
    return this;
  }

  /** Fades a circle, box or line over this distance inward from its edges. */
  soften(distance: number): this {
    this.data[this.#at + C] = distance;
    return this;
  }

  /** What a material reads as `params`. */
  params(a: number, b = 0, c = 0): this {
    const { data } = this;
    const at = this.#at;
    data[at + A] = a;
    data[at + B] = b;
    data[at + C] = c;
    return this;
  }

  #add(kind: number): number {
    const at = (this.#at = this.#end);
    this.#end += STRIDE;
    if (at === this.data.length) this.#grow();
    const { data } = this;
    data[at + COLOUR] = 0xffffff;
    data[at + ALPHA] = 1;
    data[at + KIND] = kind;
    return at;
  }

  #grow(): void {
    const larger = new Float32Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }

  /** Each glyph points back to the first for its place and style, so styling a label is still one write. */
  #spell(text: string): this {
    const first = this.#at;
    let pen = -textWidth(text) / 2;
    for (let i = 0; i < text.length; i++) {
      const at = i ? this.#add(GLYPH) : first;
      const glyph = glyphAt(text, i);
      const { data } = this;
      data[at + HALF_WIDTH] = advances[glyph] / 2;
      data[at + A] = glyph;
      data[at + B] = pen + advances[glyph] / 2;
      data[at + C] = i;
      pen += advances[glyph];
    }
    this.#at = first;
    return this;
  }
}
