import { createTexture, type GL } from './gl.ts';
import { CELL, type GlyphSheet, SHEET_COLUMNS, type SheetEntry } from './glyphs.ts';

const rowOf = ({ cells }: SheetEntry): number => Math.floor(cells[0].index / SHEET_COLUMNS);

/** A glyph sheet on the GPU. Only what is new is uploaded, until the sheet outgrows the texture. */
export class GlyphTexture {
  readonly texture: WebGLTexture;
  // What the texture holds now.
  #sheet: GlyphSheet | undefined;
  #entries = 0;
  #rows = 0;

  constructor(private readonly gl: GL) {
    this.texture = createTexture(gl, { min: gl.LINEAR_MIPMAP_LINEAR, mag: gl.LINEAR });
  }

  update(sheet: GlyphSheet): void {
    const { gl } = this;
    if (sheet === this.#sheet && sheet.size === this.#entries) return;
    const entries = [...sheet.values()];
    const rows = Math.max(0, ...entries.map(rowOf)) + 1;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    if (sheet !== this.#sheet || rows > this.#rows) this.#allocate(sheet, rows);
    // The pictures are opaque, so this only spares the browser dividing every pixel by its alpha.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (const entry of entries.slice(this.#entries)) {
      const [x, y] = [(entry.cells[0].index % SHEET_COLUMNS) * CELL.width, rowOf(entry) * CELL.height];
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RED, gl.UNSIGNED_BYTE, entry.picture);
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.generateMipmap(gl.TEXTURE_2D);
    this.#entries = sheet.size;
  }

  #allocate(sheet: GlyphSheet, rows: number): void {
    const { gl } = this;
    const [width, height] = [SHEET_COLUMNS * CELL.width, rows * CELL.height];
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, width, height, 0, gl.RED, gl.UNSIGNED_BYTE, null);
    this.#sheet = sheet;
    this.#rows = rows;
    this.#entries = 0;
  }
}
