import { bindFramebufferInfo } from 'twgl.js';
import { FULL_SCREEN_VERTEX } from './backdrop.ts';
import type { Batch } from './batch.ts';
import type { Camera } from './camera.ts';
import { type GL, Program, RenderTarget } from './gl.ts';
import type { SpritePass } from './sprite-pass.ts';

export interface BloomOptions {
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
/** In texels. A very wide or tall box would otherwise need a huge texture. */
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
    float bright = smoothstep(0., .25, max(colour.r, max(colour.g, colour.b)) - threshold);
    sum += vec4(colour * bright, 1) * exp(-texel * texel / 13.);
  }
  o_colour = strength * sum / sum.a;
}`;

/** What a view sets as its `bloom`. It adds three small draw calls to a frame. */
export const bloom =
  (options: BloomOptions): Bloom =>
  (gl) =>
    new BloomPass(gl, options);

/**
 * Draws the sprites small, keeps what is bright, and blurs it across and then down. The backdrop adds
 * the result as it is shown. That spares a pass over every pixel, and leaves text on sprites its contrast.
 */
export class BloomPass {
  /** Holds the sprites, and at the end the finished light. */
  readonly result: RenderTarget;
  readonly #blurredAcross: RenderTarget;
  readonly program: Program;

  constructor(
    private readonly gl: GL,
    private readonly options: BloomOptions,
  ) {
    this.result = new RenderTarget(gl);
    this.#blurredAcross = new RenderTarget(gl);
    this.program = new Program(gl, FULL_SCREEN_VERTEX, BLUR);
  }

  draw(sprites: SpritePass, batch: Batch, camera: Camera, time: number): void {
    const { gl, result } = this;
    const { reach, threshold, strength } = this.options;
    const { width, height } = camera.bounds;
    // A texel has a fixed size in the world, so the light looks and costs the same at any pixel ratio.
    const texel = Math.max(reach / REACH_TEXELS, Math.max(width, height) / LONGEST_SIDE);
    result.resize(Math.ceil(width / texel), Math.ceil(height / texel));
    this.#blurredAcross.resize(result.width, result.height);
    bindFramebufferInfo(gl, result);
    gl.clear(gl.COLOR_BUFFER_BIT);
    sprites.draw(batch, camera, time, result.width);
    this.#blur(result, this.#blurredAcross, { stride: [1 / result.width, 0], threshold, strength: 1 });
    this.#blur(this.#blurredAcross, result, { stride: [0, 1 / result.height], threshold: -1, strength });
  }

  #blur(from: RenderTarget, to: RenderTarget, uniforms: object): void {
    bindFramebufferInfo(this.gl, to);
    this.program.use({ source: from.texture, ...uniforms });
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }
}
