import { type ProgramInfo, setUniforms } from 'twgl.js';
import { type Batch, SPRITES_PER_ROW } from './batch.ts';
import type { Camera } from './camera.ts';
import { compile, createTexture, type GL } from './gl.ts';
import { glyphSheet } from './glyphs.ts';
import type { Atlas } from './pixels/atlas.ts';
import { spriteFragment, spriteVertex } from './sprite-shaders.ts';

const TEXELS_PER_ROW = SPRITES_PER_ROW * 3;

/** Draws a batch, in one call, over whatever is in the bound framebuffer. */
export class SpritePass {
  readonly #gl: GL;
  readonly #program: ProgramInfo | null;
  readonly #uniforms;
  readonly #atlas: Atlas | undefined;
  #atlasVersion = 0;
  #sheet: OffscreenCanvas | undefined;
  #rows = 0;

  constructor(gl: GL, materials?: string, atlas?: Atlas) {
    this.#atlas = atlas;
    this.#gl = gl;
    this.#program = compile(gl, spriteVertex(atlas?.shaders), spriteFragment(materials, atlas?.shaders));
    this.#uniforms = {
      sprites: createTexture(gl, gl.NEAREST),
      glyphs: createTexture(gl, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR),
      atlas: atlas && createTexture(gl, gl.LINEAR),
      frame: new Float32Array(4),
      pixel: 1,
      time: 0,
    };
  }

  /** `columns` is the framebuffer's width. */
  draw(batch: Batch, { bounds }: Camera, time: number, columns = this.#gl.drawingBufferWidth): void {
    const gl = this.#gl;
    const uniforms = this.#uniforms;
    if (!this.#program || !batch.count) return;
    this.#uploadGlyphs();
    this.#uploadAtlas();
    this.#uploadSprites(batch);
    uniforms.frame[0] = bounds.x + bounds.width / 2;
    uniforms.frame[1] = bounds.y + bounds.height / 2;
    uniforms.frame[2] = bounds.width / 2;
    uniforms.frame[3] = bounds.height / 2;
    uniforms.pixel = bounds.width / columns;
    uniforms.time = time;
    gl.useProgram(this.#program.program);
    setUniforms(this.#program, uniforms);
    // Colours are premultiplied, so a sprite with no alpha simply adds its light.
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.drawArrays(gl.TRIANGLES, 0, batch.count * 6);
    gl.disable(gl.BLEND);
  }

  #uploadGlyphs(): void {
    const gl = this.#gl;
    if (this.#sheet === glyphSheet()) return;
    this.#sheet = glyphSheet();
    gl.bindTexture(gl.TEXTURE_2D, this.#uniforms.glyphs);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, gl.RED, gl.UNSIGNED_BYTE, this.#sheet);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  #uploadAtlas(): void {
    const gl = this.#gl;
    if (!this.#atlas || this.#atlas.version === this.#atlasVersion) return;
    this.#atlasVersion = this.#atlas.version;
    gl.bindTexture(gl.TEXTURE_2D, this.#uniforms.atlas!);
    this.#atlas.upload(gl);
  }

  #uploadSprites({ data, count }: Batch): void {
    const gl = this.#gl;
    const rows = Math.ceil(count / SPRITES_PER_ROW);
    gl.bindTexture(gl.TEXTURE_2D, this.#uniforms.sprites);
    if (rows > this.#rows) {
      this.#rows = rows;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_PER_ROW, rows, 0, gl.RGBA, gl.FLOAT, data);
    } else {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, TEXELS_PER_ROW, rows, gl.RGBA, gl.FLOAT, data);
    }
  }
}
