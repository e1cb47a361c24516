import { type ProgramInfo, setUniforms } from 'twgl.js';
import { COVER_VERTEX } from './backdrop.ts';
import type { Batch } from './batch.ts';
import type { Camera } from './camera.ts';
import { compile, createTexture, type GL } from './gl.ts';
import type { SpritePass } from './sprite-pass.ts';

export interface BloomLook {
  /** How far light spreads, in world units. */
  reach: number;
  /** From 0 to 1. A colour whose strongest channel is below this sheds no light. */
  threshold: number;
  /** At 1, the light at the heart of a large white sprite is white. */
  strength: number;
}

export type Bloom = (gl: GL) => BloomPass;

/** The blur reads this many texels to each side. */
const REACH_TEXELS = 6;
/** A box of extreme shape holds a great deal of world. */
const LONGEST_SIDE = 384;

// Every texel is read by itself. Reading two at once would dim a thin line below the threshold.
const BLUR = /* glsl */ `
uniform sampler2D source;
uniform vec2 stride;
uniform float threshold, strength;
in vec2 v_screen;
out vec4 o_colour;
void main() {
  vec4 sum = vec4(0);
  for (float texel = -${REACH_TEXELS}.; texel <= ${REACH_TEXELS}.; texel++) {
    vec3 colour = texture(source, v_screen + stride * texel).rgb;
    float bright = smoothstep(threshold, threshold + .25, max(colour.r, max(colour.g, colour.b)));
    sum += vec4(colour * bright, 1) * exp(-texel * texel / 13.);
  }
  o_colour = strength * sum / sum.a;
}`;

/** What a view sets as its `bloom`. It adds three small draw calls to a frame. */
export const bloom =
  (look: BloomLook): Bloom =>
  (gl) =>
    new BloomPass(gl, look);

interface Target {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
}

function createTarget(gl: GL): Target {
  const texture = createTexture(gl, gl.LINEAR);
  const framebuffer = gl.createFramebuffer();
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  return { texture, framebuffer };
}

/**
 * Draws the sprites small, keeps what is bright, and blurs it across and then down. The backdrop adds
 * the result as it is shown. That spares a pass over every pixel, and leaves text on sprites its contrast.
 */
export class BloomPass {
  readonly light: WebGLTexture;
  readonly #gl: GL;
  readonly #program: ProgramInfo | null;
  readonly #reach: number;
  readonly #targets: Target[];
  /** The uniforms of the blur that writes each target. */
  readonly #blurs;
  #columns = 0;
  #rows = 0;

  constructor(gl: GL, { reach, threshold, strength }: BloomLook) {
    const [first, second] = (this.#targets = [createTarget(gl), createTarget(gl)]);
    this.#gl = gl;
    this.#program = compile(gl, COVER_VERTEX, BLUR);
    this.#reach = reach;
    this.light = second.texture;
    this.#blurs = [
      { source: second.texture, stride: new Float32Array(2), threshold, strength: 1 },
      { source: first.texture, stride: new Float32Array(2), threshold: -1, strength },
    ];
  }

  draw(sprites: SpritePass, batch: Batch, camera: Camera, time: number): void {
    const gl = this.#gl;
    const program = this.#program;
    if (!program) return;
    this.#fit(camera);
    gl.viewport(0, 0, this.#columns, this.#rows);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#targets[1].framebuffer);
    gl.clear(gl.COLOR_BUFFER_BIT);
    sprites.draw(batch, camera, time, this.#columns);
    gl.useProgram(program.program);
    for (let i = 0; i < 2; i++) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#targets[i].framebuffer);
      setUniforms(program, this.#blurs[i]);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** A texel is a length of the world, so the light looks and costs the same at any pixel ratio. */
  #fit({ bounds: { width, height } }: Camera): void {
    const gl = this.#gl;
    const texel = Math.max(this.#reach / REACH_TEXELS, Math.max(width, height) / LONGEST_SIDE);
    const columns = Math.ceil(width / texel);
    const rows = Math.ceil(height / texel);
    if (columns === this.#columns && rows === this.#rows) return;
    this.#columns = columns;
    this.#rows = rows;
    this.#blurs[0].stride[0] = 1 / columns;
    this.#blurs[1].stride[1] = 1 / rows;
    for (const { texture } of this.#targets) {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, columns, rows, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    }
  }
}
