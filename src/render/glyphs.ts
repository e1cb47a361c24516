import { hasTypeface, loadTypeface, TYPEFACE } from './typeface.ts';

export const EM_PIXELS = 112;
/** In pixels. It is tall enough for accents and descenders. */
export const CELL = { width: 128, height: 160 };
export const SHEET_COLUMNS = 16;
/** This keeps the sheet under 4096 pixels high. Any further character is drawn as a question mark. */
const MOST_CELLS = 25 * SHEET_COLUMNS;
/** In pixels, at each end of a shaped line. */
const MARGIN = 8;
/** These have the first cells, and keep them when a full sheet is cleared. */
const COMMON = Array.from('? 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×.,:!%/');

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

/** A character, or a whole line that needs shaping. A line lies across cells of one row, which show no seam. */
export interface SheetEntry {
  cells: Glyph[];
  /** In ems. */
  width: number;
  /** White on black, and as large as its cells. */
  picture: OffscreenCanvas;
}

/** By their text. Entries are only added: any other change makes a new sheet. */
export type GlyphSheet = ReadonlyMap<string, SheetEntry>;

/** The glyphs of one font family. Each is painted when it is first used. */
class Font {
  sheet = new Map<string, SheetEntry>();
  /** Some glyph was painted before the typeface had come. */
  #hasFallbacks = false;
  #cellsUsed = COMMON.length;
  readonly #css: string;

  constructor(readonly family: string) {
    this.#css = `600 ${EM_PIXELS}px ${family}`;
  }

  character(character: string): SheetEntry {
    const entry = this.sheet.get(character);
    if (entry) return entry;
    if (COMMON.includes(character)) return this.#paintCharacter(character, COMMON.indexOf(character));
    if (this.#cellsUsed >= MOST_CELLS) return this.character('?');
    return this.#paintCharacter(character, this.#cellsUsed++);
  }

  line(text: string): SheetEntry {
    const entry = this.sheet.get(text);
    if (entry) return entry;
    const measured = this.#pen(1).measureText(text).width;
    const count = Math.min(SHEET_COLUMNS, Math.ceil((measured + 2 * MARGIN) / CELL.width));
    if (this.#cellsUsed + SHEET_COLUMNS + count > MOST_CELLS) this.#clear();
    const leftInRow = SHEET_COLUMNS - (this.#cellsUsed % SHEET_COLUMNS);
    if (count > leftInRow) this.#cellsUsed += leftInRow;
    const width = CELL.width / EM_PIXELS;
    return this.#paintLine(
      text,
      Array.from({ length: count }, () => ({ index: this.#cellsUsed++, width })),
    );
  }

  /** Each entry keeps its cells, which the last frame of any game may refer to. */
  async load(): Promise<void> {
    await (this.family === TYPEFACE ? loadTypeface() : Promise.allSettled([document.fonts.load(this.#css)]));
    if (!this.#hasFallbacks || !this.#hasLoaded) return;
    const before = this.sheet;
    this.sheet = new Map();
    this.#hasFallbacks = false;
    for (const [text, { cells }] of before) {
      if (NEEDS_SHAPING.test(text)) this.#paintLine(text, cells);
      else this.#paintCharacter(text, cells[0].index);
    }
  }

  get #hasLoaded(): boolean {
    return this.family === TYPEFACE ? hasTypeface() : document.fonts.check(this.#css);
  }

  /** Leaves the common characters. The rest come back as they are drawn. */
  #clear(): void {
    this.sheet = new Map([...this.sheet].filter(([text]) => COMMON.includes(text)));
    this.#cellsUsed = COMMON.length;
  }

  #pen(cells: number): OffscreenCanvasRenderingContext2D {
    const canvas = new OffscreenCanvas(cells * CELL.width, CELL.height);
    // This hint keeps the pixels in main memory, where they outlive a reset of the GPU.
    const pen = canvas.getContext('2d', { willReadFrequently: true })!;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = '#fff';
    pen.font = this.#css;
    pen.textAlign = 'center';
    return pen;
  }

  #paintCharacter(character: string, index: number): SheetEntry {
    const pen = this.#pen(1);
    const baseline = (CELL.height + pen.measureText('H').actualBoundingBoxAscent) / 2;
    pen.fillText(character, CELL.width / 2, baseline, CELL.width);
    const width = pen.measureText(character).width / EM_PIXELS;
    return this.#add(character, { cells: [{ index, width }], width, picture: pen.canvas });
  }

  #paintLine(text: string, cells: Glyph[]): SheetEntry {
    const pen = this.#pen(cells.length);
    pen.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
    const { width, actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
    const fitted = Math.min(width, pen.canvas.width - 2 * MARGIN);
    // These scripts reach further above and below the line than a cell allows, so the ink is centred.
    pen.fillText(text, pen.canvas.width / 2, (CELL.height + above - below) / 2, fitted);
    return this.#add(text, { cells, width: fitted / EM_PIXELS, picture: pen.canvas });
  }

  #add(text: string, entry: SheetEntry): SheetEntry {
    this.#hasFallbacks ||= !this.#hasLoaded;
    this.sheet.set(text, entry);
    return entry;
  }
}

let font = new Font(TYPEFACE);
const fonts = new Map([[TYPEFACE, font]]);

/** The other functions here work in this family until the next call. A renderer calls it before each frame. */
export function useFontFamily(family = TYPEFACE): void {
  if (!fonts.has(family)) fonts.set(family, new Font(family));
  font = fonts.get(family)!;
}

export const glyphSheet = (): GlyphSheet => font.sheet;

/** Adds whatever is new to the sheet. */
export const glyphsOf = (text: string): Glyph[] =>
  NEEDS_SHAPING.test(text)
    ? font.line(text).cells
    : Array.from(text.replace(ISOLATES, ''), (character) => font.character(character).cells[0]);

/** In ems: multiply by a label's size. */
export const textWidth = (text: string): number =>
  NEEDS_SHAPING.test(text)
    ? font.line(text).width
    : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);

/** Resolves once the sheet has the typeface, or that has failed to load. */
export const loadGlyphs = (): Promise<void> => font.load();
