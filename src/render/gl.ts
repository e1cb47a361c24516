import { createUniformSetters, type ProgramInfo } from 'twgl.js';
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
  // twgl's `createProgramInfo` would add 1.6 kB for script tags, attributes and uniform blocks.
  const program = gl.createProgram();
  const shaders = [vertex, fragment].flatMap((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    if (!shader) return [];
    gl.shaderSource(shader, HEADER + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // It lives on for as long as the program does.
    gl.deleteShader(shader);
    return shader;
  });
  if (gl.isContextLost()) return null;
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS))
    return { program, uniformSetters: createUniformSetters(gl, program) } as ProgramInfo;
  if (gl.isContextLost()) return null;
  const log = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(program);
  throw new GameError('internal', `This device cannot draw the game (${log?.split('\n')[0]}).`);
}

/** Leaves the texture bound. twgl's own `createTexture` would add 5 kB for sources that no game has. */
export function createTexture(gl: GL, shrink: GLenum, magnify = shrink): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrink);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magnify);
  return texture;
}
