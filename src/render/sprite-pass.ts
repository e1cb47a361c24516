import { type Batch, SPRITES_PER_ROW } from './batch.ts';
import type { Camera } from './camera.ts';
import { createTexture, type GL, Program } from './gl.ts';
import { GlyphTexture } from './glyph-texture.ts';
import { glyphSheet } from './glyphs.ts';
import type { Atlas } from './pixels/atlas.ts';
import { spriteFragment, spriteVertex } from './sprite-shaders.ts';

const TEXELS_PER_ROW = SPRITES_PER_ROW * 3;

/** Draws a batch, in one call, over whatever is in the bound framebuffer. */
export class SpritePass {
  program: Program;
  readonly #glyphs: GlyphTexture;
  readonly #textures;
  // What the textures hold now.
  #atlasVersion = 0;
  #rows = 0;

  constructor(
    private readonly gl: GL,
    private materials?: string,
    private readonly atlas?: Atlas,
  ) {
    this.program = this.#compile();
    this.#glyphs = new GlyphTexture(gl);
    this.#textures = {
      sprites: createTexture(gl, { minMag: gl.NEAREST }),
      glyphs: this.#glyphs.texture,
      atlas: atlas && createTexture(gl, { minMag: gl.LINEAR }),
    };
  }

  /** Compiles again if they have changed. */
  useMaterials(materials: string | undefined): void {
    if (materials === this.materials) return;
    this.materials = materials;
    this.program.delete();
    this.program = this.#compile();
  }

  /** `columns` is the framebuffer's width. */
  draw(batch: Batch, { bounds }: Camera, time: number, columns = this.gl.drawingBufferWidth): void {
    const { gl } = this;
    if (!batch.count) return;
    this.#glyphs.update(glyphSheet());
    this.#uploadAtlas();
    this.#uploadSprites(batch);
    const { x, y, width, height } = bounds;
    const frame = [x + width / 2, y + height / 2, width / 2, height / 2];
    this.program.use({ ...this.#textures, frame, pixel: width / columns, time });
    // Colours are premultiplied, so a sprite with no alpha simply adds its light.
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.drawArrays(gl.TRIANGLES, 0, batch.count * 6);
    gl.disable(gl.BLEND);
  }

  #compile(): Program {
    const pixels = this.atlas?.shaders;
    return new Program(this.gl, spriteVertex(pixels), spriteFragment(this.materials, pixels));
  }

  #uploadAtlas(): void {
    const { gl } = this;
    if (!this.atlas || this.atlas.version === this.#atlasVersion) return;
    this.#atlasVersion = this.atlas.version;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.atlas!);
    this.atlas.upload(gl);
  }

  #uploadSprites({ data, count }: Batch): void {
    const { gl } = this;
    const rows = Math.ceil(count / SPRITES_PER_ROW);
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.sprites);
    if (rows > this.#rows) {
      this.#rows = rows;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_PER_ROW, rows, 0, gl.RGBA, gl.FLOAT, data);
    } else {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, TEXELS_PER_ROW, rows, gl.RGBA, gl.FLOAT, data);
    }
  }
}
