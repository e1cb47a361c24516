import type { GL } from '../gl.ts';
import { type AtlasFrame, packPair } from './frames.ts';
import { type Picture, pixelAt } from './picture.ts';
import { PIXEL_SHADERS } from './shaders.ts';

/** Every WebGL2 device takes a texture of this side. */
const LARGEST = 2048;

class DeferredFrame implements AtlasFrame {
  #frame: AtlasFrame | undefined;

  constructor(private readonly add: () => AtlasFrame) {}

  get #added(): AtlasFrame {
    return (this.#frame ??= this.add());
  }

  get width(): number {
    return this.#added.width;
  }

  get height(): number {
    return this.#added.height;
  }

  get corner(): number {
    return this.#added.corner;
  }

  get size(): number {
    return this.#added.size;
  }
}

/** A game's pixel art in one texture. Pictures may be added at any time. It holds no GPU object. */
export class Atlas {
  readonly shaders = PIXEL_SHADERS;
  /** Rises with every picture, so that a pass knows when to upload again. */
  version = 0;
  #rgba = new Uint8Array();
  // Pictures stand side by side in rows. These describe the last row.
  #left = 0;
  #top = 0;
  #bottom = 0;

  /** `palette` holds 0xrrggbb for each index; the first is clear, whatever it says. */
  constructor(
    private readonly palette: readonly number[],
    private readonly width = 512,
  ) {}

  add(picture: Picture): AtlasFrame {
    const { width, height } = picture;
    const fits = this.#left + width + 2 <= this.width;
    const left = fits ? this.#left : 0;
    const top = fits ? this.#top : this.#bottom;
    if (width + 2 > this.width || top + height + 2 > LARGEST)
      throw new Error(`The atlas has no room for a picture of ${width} × ${height}.`);
    this.#left = left + width + 2;
    this.#top = top;
    this.#growTo(top + height + 2);
    this.#copy(picture, left + 1, top + 1);
    this.version++;
    return { width, height, corner: packPair(left + 1, top + 1), size: packPair(width, height) };
  }

  /** Paints the picture when its frame is first used, so that a game opens without painting all of its art. */
  addOnUse(paint: () => Picture): AtlasFrame {
    return new DeferredFrame(() => this.add(paint()));
  }

  /** Fills the bound texture. */
  upload(gl: GL): void {
    const { width } = this;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, this.#bottom, 0, gl.RGBA, gl.UNSIGNED_BYTE, this.#rgba);
  }

  #growTo(bottom: number): void {
    if (bottom <= this.#bottom) return;
    const larger = new Uint8Array(bottom * this.width * 4);
    larger.set(this.#rgba);
    this.#rgba = larger;
    this.#bottom = bottom;
  }

  /** A border repeats the picture's far side, so that tiles join without a seam. */
  #copy(picture: Picture, left: number, top: number): void {
    const { width, height } = picture;
    const view = new DataView(this.#rgba.buffer);
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        const index = pixelAt(picture, (x + width) % width, (y + height) % height);
        if (index >= this.palette.length) throw new Error(`The palette has no colour ${index}.`);
        if (index) view.setUint32(((top + y) * this.width + left + x) * 4, this.palette[index] * 256 + 255);
      }
    }
  }
}
