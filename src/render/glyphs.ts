import { loadTypeface, TYPEFACE } from './typeface.ts';

// The first stands in for any character that is missing.
const CHARACTERS = '? 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×.,:!%/';

export const SHEET_COLUMNS = 8;
export const SHEET_ROWS = Math.ceil(CHARACTERS.length / SHEET_COLUMNS);
export const CELL_PIXELS = 128;
export const EM_PIXELS = 112;

/** Each glyph's width in ems, as last rasterised. */
export const advances = new Float32Array(CHARACTERS.length);

export const glyphAt = (text: string, index: number): number => Math.max(0, CHARACTERS.indexOf(text[index]));

/** In ems: multiply by a label's size. */
export function textWidth(text: string): number {
  let width = 0;
  for (let i = 0; i < text.length; i++) width += advances[glyphAt(text, i)];
  return width;
}

let sheet: OffscreenCanvas | undefined;
let sharpening: Promise<void> | undefined;

/** White glyphs on black, each centred in its cell. It is another object once the typeface has come. */
export const glyphSheet = (): OffscreenCanvas => (sheet ??= rasterise());

/** Resolves when `glyphSheet` has stopped using the fallback typeface. */
export const loadGlyphs = (): Promise<void> =>
  (sharpening ??= loadTypeface().then(() => (sheet = undefined)));

function rasterise(): OffscreenCanvas {
  const canvas = new OffscreenCanvas(SHEET_COLUMNS * CELL_PIXELS, SHEET_ROWS * CELL_PIXELS);
  // This hint keeps the pixels in main memory, where they outlive a reset of the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  pen.font = `600 ${EM_PIXELS}px ${TYPEFACE}`;
  pen.textAlign = 'center';
  const baseline = (CELL_PIXELS + pen.measureText('H').actualBoundingBoxAscent) / 2;
  for (let glyph = 0; glyph < CHARACTERS.length; glyph++) {
    const x = ((glyph % SHEET_COLUMNS) + 0.5) * CELL_PIXELS;
    pen.fillText(CHARACTERS[glyph], x, Math.floor(glyph / SHEET_COLUMNS) * CELL_PIXELS + baseline);
    advances[glyph] = pen.measureText(CHARACTERS[glyph]).width / EM_PIXELS;
  }
  return canvas;
}
