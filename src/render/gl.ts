import {
  createUniformSetters,
  type FramebufferInfo,
  setTextureParameters,
  setUniforms,
  type TextureOptions,
} from 'twgl.js';
import { GameError } from '../core/errors.ts';
import { renderErrors } from './messages/errors.ts';

export type GL = WebGL2RenderingContext;

const HEADER = '#version 300 es\nprecision highp float;precision highp int;\n';

/** Noise for backdrops and materials. It hashes integers, as `fract(sin())` differs between drivers. */
export const NOISE = /* glsl */ `
float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(floor(cell))) * uvec2(0x9e3779b9u, 0x85ebca6bu);
  uint sum = bits.x ^ (bits.y + 0x68e31da4u);
  sum = (sum ^ sum >> 16) * 0x21f0aaadu;
  return float((sum ^ sum >> 15) * 0x735a2d97u >> 8) / 16777216.;
}
float noise(vec2 p) {
  vec2 cell = floor(p), t = smoothstep(0., 1., p - cell), next = vec2(1, 0);
  return mix(mix(hash(cell), hash(cell + next), t.x), mix(hash(cell + next.yx), hash(cell + 1.), t.x), t.y);
}
float fbm(vec2 p) {
  float sum = 0.;
  for (float weight = 16.; weight >= 1.; weight /= 2.) {
    sum += weight * noise(p);
    p = mat2(1.6, 1.2, -1.2, 1.6) * p + 17.;
  }
  return sum / 31.;
}`;

type UniformSetters = ReturnType<typeof createUniformSetters>;

/** Compiles in the background: nothing waits for the GPU until `awaitLink` or the first `use`. */
export class Program {
  readonly #handle: WebGLProgram;
  readonly #shaders: WebGLShader[] = [];
  #setters: UniformSetters | undefined;

  constructor(
    private readonly gl: GL,
    vertex: string,
    fragment: string,
  ) {
    this.#handle = gl.createProgram();
    this.#attach(gl.VERTEX_SHADER, vertex);
    this.#attach(gl.FRAGMENT_SHADER, fragment);
    if (gl.isContextLost()) return;
    gl.linkProgram(this.#handle);
    gl.flush();
  }

  /** The first call blocks, for every earlier draw too. Throws on faulty GLSL, but a lost context is no fault. */
  awaitLink(): void {
    this.#setters ??= this.#finish();
  }

  /** Makes it the current program, and sets these uniforms. */
  use(uniforms: object): void {
    this.awaitLink();
    if (!this.#setters) return;
    this.gl.useProgram(this.#handle);
    setUniforms(this.#setters, uniforms);
  }

  delete(): void {
    this.gl.deleteProgram(this.#handle);
  }

  #attach(type: GLenum, source: string): void {
    const { gl } = this;
    const shader = gl.createShader(type);
    if (!shader) return;
    gl.shaderSource(shader, HEADER + source);
    gl.compileShader(shader);
    gl.attachShader(this.#handle, shader);
    this.#shaders.push(shader);
  }

  #finish(): UniformSetters | undefined {
    const { gl } = this;
    try {
      if (!gl.getProgramParameter(this.#handle, gl.LINK_STATUS)) {
        // A shader's own log says more than the link's.
        const logs = [
          ...this.#shaders.map((shader) => gl.getShaderInfoLog(shader)),
          gl.getProgramInfoLog(this.#handle),
        ];
        const [diagnosis] = logs.join('\n').trim().split('\n');
        throw new GameError('internal', renderErrors.shaderFailed({ diagnosis }));
      }
      // Marked now, the shaders are freed with the program.
      for (const shader of this.#shaders) gl.deleteShader(shader);
      return createUniformSetters(gl, this.#handle);
    } catch (error) {
      if (gl.isContextLost()) return undefined;
      throw error;
    }
  }
}

/** Leaves the texture bound. twgl's `createTexture` would add 5 kB, mostly for loading images. */
export function createTexture(gl: GL, options: TextureOptions): WebGLTexture {
  const texture = gl.createTexture();
  setTextureParameters(gl, texture, options);
  return texture;
}

/** A texture to draw into. Pass it to twgl's `bindFramebufferInfo`. */
export class RenderTarget implements FramebufferInfo {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly attachments = [];
  width = 0;
  height = 0;

  constructor(private readonly gl: GL) {
    this.texture = createTexture(gl, { minMag: gl.LINEAR, wrapS: gl.CLAMP_TO_EDGE, wrapT: gl.CLAMP_TO_EDGE });
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  resize(width: number, height: number): void {
    const { gl } = this;
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  }
}
