import {
  createProgram,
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

export interface Program {
  handle: WebGLProgram;
  /** Makes it the current program, and sets these uniforms. */
  use(uniforms: object): void;
}

/** Throws on faulty GLSL. Returns null if the context is lost meanwhile, which is no fault. */
export function compile(gl: GL, vertex: string, fragment: string): Program | null {
  let diagnosis = '';
  try {
    // twgl reports the link error, then each shader's own, which says more.
    const handle = createProgram(gl, [HEADER + vertex, HEADER + fragment], (report) => {
      diagnosis = /^Error .*?: (.*)/m.exec(report)?.[1] ?? report;
    });
    if (!handle) throw new GameError('internal', renderErrors.shaderFailed({ diagnosis }));
    // Marked now, the shaders are freed with the program.
    for (const shader of gl.getAttachedShaders(handle)!) gl.deleteShader(shader);
    const setters = createUniformSetters(gl, handle);
    return {
      handle,
      use(uniforms) {
        gl.useProgram(handle);
        setUniforms(setters, uniforms);
      },
    };
  } catch (error) {
    if (gl.isContextLost()) return null;
    throw error;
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
