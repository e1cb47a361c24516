import { hasTypeface, loadTypeface, TYPEFACE } from './typeface.ts';

export const EM_PIXELS = 112;
/** In pixels. It is tall enough for accents and descenders. */
export const CELL = { width: 128, height: 160 };
export const SHEET_COLUMNS = 16;
/** This keeps the sheet under 4096 pixels high. Any further character is drawn as a question mark. */
const MOST_GLYPHS = 25 * SHEET_COLUMNS;
/** On the sheet from the start, so that English text never makes it rasterise again in play. */
const COMMON = '? 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×.,:!%/';

export interface Glyph {
  /** Its cell on the sheet. */
  index: number;
  /** In ems. */
  width: number;
}

const glyphs = new Map(Array.from(COMMON, (character, index) => [character, { index, width: 0 }]));
let sheet: OffscreenCanvas | undefined;
/** The sheet was drawn before the typeface had come. */
let isInFallback = false;

/** White glyphs on black, each centred in its cell. A new character or typeface makes it another object. */
export const glyphSheet = (): OffscreenCanvas => (sheet ??= rasterise());

/** Adds each character that is new to the sheet. */
export function glyphsOf(text: string): Glyph[] {
  const found = Array.from(text, (character) => {
    if (!glyphs.has(character) && glyphs.size < MOST_GLYPHS) {
      glyphs.set(character, { index: glyphs.size, width: 0 });
      sheet = undefined;
    }
    return glyphs.get(character) ?? glyphs.get('?')!;
  });
  // Rasterising also measures the widths.
  glyphSheet();
  return found;
}

/** In ems: multiply by a label's size. */
export const textWidth = (text: string): number => glyphsOf(text).reduce((sum, { width }) => sum + width, 0);

/** Resolves once the sheet has the typeface, or that has failed to load. */
export async function loadGlyphs(): Promise<void> {
  await loadTypeface();
  if (isInFallback && hasTypeface()) sheet = undefined;
}

function rasterise(): OffscreenCanvas {
  const rows = Math.ceil(glyphs.size / SHEET_COLUMNS);
  const canvas = new OffscreenCanvas(SHEET_COLUMNS * CELL.width, rows * CELL.height);
  // This hint keeps the pixels in main memory, where they outlive a reset of the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  pen.font = `600 ${EM_PIXELS}px ${TYPEFACE}`;
  isInFallback = !hasTypeface();
  pen.textAlign = 'center';
  const baseline = (CELL.height + pen.measureText('H').actualBoundingBoxAscent) / 2;
  for (const [character, glyph] of glyphs) {
    const x = ((glyph.index % SHEET_COLUMNS) + 0.5) * CELL.width;
    pen.fillText(character, x, Math.floor(glyph.index / SHEET_COLUMNS) * CELL.height + baseline, CELL.width);
    glyph.width = pen.measureText(character).width / EM_PIXELS;
  }
  return canvas;
}
