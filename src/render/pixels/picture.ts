/** Pixel art as indices into a palette. Index 0 is clear. */
export interface Picture {
  width: number;
  height: number;
  /** Row by row. */
  pixels: Uint8Array;
}

/** The characters that stand for indices 0 to 63 in `fromText`. */
const KEYS = '.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ#@';

export function paint(width: number, height: number, colourAt: (x: number, y: number) => number): Picture {
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colourAt(at % width, Math.floor(at / width));
  return { width, height, pixels };
}

/** Clear outside the picture. */
export const pixelAt = ({ width, height, pixels }: Picture, x: number, y: number): number =>
  x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;

/** Rows are parted by white space. A character's place in `keys` is its index. */
export function fromText(text: string, keys = KEYS): Picture {
  const rows = text.trim().split(/\s+/);
  const width = rows[0].length;
  return paint(width, rows.length, (x, y) => {
    const index = keys.indexOf(rows[y][x]);
    if (index < 0 || rows[y].length !== width)
      throw new Error(`Row ${y + 1} of a picture needs ${width} characters from "${keys}".`);
    return index;
  });
}

/** One pixel larger all round, with a line of `colour` about all that is not clear. */
export const outlined = (picture: Picture, colour: number): Picture =>
  paint(picture.width + 2, picture.height + 2, (x, y) => {
    const at = (dx: number, dy: number): number => pixelAt(picture, x - 1 + dx, y - 1 + dy);
    return at(0, 0) || (at(-1, 0) || at(1, 0) || at(0, -1) || at(0, 1) ? colour : 0);
  });

/** The 4 × 4 ordered dither's threshold for a pixel, between 0 and 1. */
export function dither(x: number, y: number): number {
  const mixed = x ^ y;
  return ((mixed & 1) * 8 + (y & 1) * 4 + (mixed & 2) + ((y >> 1) & 1) + 0.5) / 16;
}

/** The colour of `ramp` for a `light` from 0 to 1. A `nudge` from `dither` blends the steps. */
export const shade = (ramp: readonly number[], light: number, nudge = 0.5): number =>
  ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(light * (ramp.length - 1) + nudge)))];
