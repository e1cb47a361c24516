import { hasTypeface, loadTypeface, TYPEFACE } from './typeface.ts';

export const EM_PIXELS = 112;
/** In pixels. It is tall enough for accents and descenders. */
export const CELL = { width: 128, height: 160 };
export const SHEET_COLUMNS = 16;
/** This keeps the sheet under 4096 pixels high. Any further character is drawn as a question mark. */
const MOST_GLYPHS = 25 * SHEET_COLUMNS;
/** In pixels, at each end of a shaped line. */
const MARGIN = 8;
/** On the sheet from the start, so that English text never makes it rasterise again in play. */
const COMMON = '? 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×.,:!%/';

/** Arabic, the scripts of South and Southeast Asia, and combining accents: a letter's form depends on its neighbours. */
const NEEDS_SHAPING = /[\u0590-\u109f]|\p{M}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** They only order text, and what needs no shaping is drawn from left to right. */
const ISOLATES = /[\u2066-\u2069]/g;

export interface Glyph {
  /** Its cell on the sheet. */
  index: number;
  /** In ems. */
  width: number;
}

/** The glyphs of one font family. */
class Font {
  readonly glyphs = new Map(Array.from(COMMON, (character, index) => [character, { index, width: 0 }]));
  /** Text that needs shaping is drawn whole, across cells of one row. Side by side, they show no seam. */
  readonly lines = new Map<string, { cells: Glyph[]; width: number }>();
  cellsUsed = this.glyphs.size;
  sheet: OffscreenCanvas | undefined;
  /** The sheet was drawn before the typeface had come. */
  isInFallback = false;
  readonly css: string;

  constructor(readonly family: string) {
    this.css = `600 ${EM_PIXELS}px ${family}`;
  }

  get hasLoaded(): boolean {
    return this.family === TYPEFACE ? hasTypeface() : document.fonts.check(this.css);
  }
}

let font = new Font(TYPEFACE);
const fonts = new Map([[TYPEFACE, font]]);

/** The other functions here work in this family until the next call. A renderer calls it before each frame. */
export function useFontFamily(family = TYPEFACE): void {
  if (!fonts.has(family)) fonts.set(family, new Font(family));
  font = fonts.get(family)!;
}

/** White glyphs on black, each centred in its cell. A new character or typeface makes it another object. */
export const glyphSheet = (): OffscreenCanvas => (font.sheet ??= rasterise());

function penOn(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  // This hint keeps the pixels in main memory, where they outlive a reset of the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.font = font.css;
  pen.textAlign = 'center';
  return pen;
}

/** Leaves the common characters. The rest come back as they are drawn. */
function clearSheet(): void {
  font.lines.clear();
  for (const [character, { index }] of font.glyphs) if (index >= COMMON.length) font.glyphs.delete(character);
  font.cellsUsed = font.glyphs.size;
}

function lineOf(text: string): { cells: Glyph[]; width: number } {
  if (!font.lines.has(text)) {
    const measured = penOn(new OffscreenCanvas(1, 1)).measureText(text).width;
    const count = Math.min(SHEET_COLUMNS, Math.ceil((measured + 2 * MARGIN) / CELL.width));
    if (font.cellsUsed + SHEET_COLUMNS + count > MOST_GLYPHS) clearSheet();
    const leftInRow = SHEET_COLUMNS - (font.cellsUsed % SHEET_COLUMNS);
    if (count > leftInRow) font.cellsUsed += leftInRow;
    const cells = Array.from({ length: count }, () => ({
      index: font.cellsUsed++,
      width: CELL.width / EM_PIXELS,
    }));
    font.lines.set(text, { cells, width: Math.min(measured, count * CELL.width - 2 * MARGIN) / EM_PIXELS });
    font.sheet = undefined;
  }
  return font.lines.get(text)!;
}

/** Adds whatever is new to the sheet. */
export function glyphsOf(text: string): Glyph[] {
  if (NEEDS_SHAPING.test(text)) return lineOf(text).cells;
  const found = Array.from(text.replace(ISOLATES, ''), (character) => {
    if (!font.glyphs.has(character) && font.cellsUsed < MOST_GLYPHS) {
      font.glyphs.set(character, { index: font.cellsUsed++, width: 0 });
      font.sheet = undefined;
    }
    return font.glyphs.get(character) ?? font.glyphs.get('?')!;
  });
  // Rasterising also measures the widths.
  glyphSheet();
  return found;
}

/** In ems: multiply by a label's size. */
export const textWidth = (text: string): number =>
  NEEDS_SHAPING.test(text) ? lineOf(text).width : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);

/** Resolves once the sheet has the typeface, or that has failed to load. */
export async function loadGlyphs(): Promise<void> {
  const wanted = font;
  await (wanted.family === TYPEFACE ? loadTypeface() : Promise.allSettled([document.fonts.load(wanted.css)]));
  if (wanted.isInFallback && wanted.hasLoaded) wanted.sheet = undefined;
}

function rasterise(): OffscreenCanvas {
  const rows = Math.ceil(font.cellsUsed / SHEET_COLUMNS);
  const canvas = new OffscreenCanvas(SHEET_COLUMNS * CELL.width, rows * CELL.height);
  const pen = penOn(canvas);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  font.isInFallback = !font.hasLoaded;
  const baseline = (CELL.height + pen.measureText('H').actualBoundingBoxAscent) / 2;
  for (const [character, glyph] of font.glyphs) {
    const x = ((glyph.index % SHEET_COLUMNS) + 0.5) * CELL.width;
    pen.fillText(character, x, Math.floor(glyph.index / SHEET_COLUMNS) * CELL.height + baseline, CELL.width);
    glyph.width = pen.measureText(character).width / EM_PIXELS;
  }
  for (const [text, { cells, width }] of font.lines) {
    const [{ index }] = cells;
    pen.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
    // These scripts reach further above and below the line than a cell allows, so the ink is centred.
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
    const x = ((index % SHEET_COLUMNS) + cells.length / 2) * CELL.width;
    const y = (Math.floor(index / SHEET_COLUMNS) + 0.5) * CELL.height + (above - below) / 2;
    pen.fillText(text, x, y, width * EM_PIXELS);
  }
  return canvas;
}
