import { createProgram, createUniformSetters, type ProgramInfo } from 'twgl.js';
import { GameError } from '../core/errors.ts';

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

/** Throws on faulty GLSL. A context lost meanwhile is no fault, and gives null. */
export function compile(gl: GL, vertex: string, fragment: string): ProgramInfo | null {
  let log = '';
  const program = createProgram(gl, [HEADER + vertex, HEADER + fragment], (text: string) => (log += text));
  // No shader has attributes or uniform blocks, which `createProgramInfo` would also look for.
  if (program) return { program, uniformSetters: createUniformSetters(gl, program) } as ProgramInfo;
  if (gl.isContextLost()) return null;
  throw new GameError('internal', `This device cannot draw the game (${/ERROR.*/.exec(log)?.[0] ?? log}).`);
}

/** Leaves the texture bound. twgl's own `createTexture` would add 5 kB for sources that no game has. */
export function createTexture(gl: GL, shrink: GLenum, magnify = shrink): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrink);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magnify);
  return texture;
}
