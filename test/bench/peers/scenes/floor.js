import * as twgl from 'twgl.js';
import {
  addCanvas,
  angleOf,
  COUNT,
  eachFrame,
  HEIGHT,
  picture,
  SIDE,
  tintOf,
  WIDTH,
  xOf,
  yOf,
} from './swarm.js';

const VERTEX = `#version 300 es
in vec3 place;
in float tint;
out vec2 at;
out vec3 colour;
void main() {
  at = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  colour = vec3(ivec3(tint) >> ivec3(16, 8, 0) & 255) / 255.;
  float c = cos(place.z), s = sin(place.z);
  vec2 point = place.xy + mat2(c, s, -s, c) * (at - .5) * ${SIDE}.;
  gl_Position = vec4(point / vec2(${WIDTH}, -${HEIGHT}) * 2. + vec2(-1, 1), 0, 1);
}`;
const FRAGMENT = `#version 300 es
precision mediump float;
uniform sampler2D picture;
in vec2 at;
in vec3 colour;
out vec4 result;
void main() { result = texture(picture, at) * vec4(colour, 1); }`;

const gl = addCanvas().getContext('webgl2', { antialias: false, alpha: false, depth: false });
const program = twgl.createProgramInfo(gl, [VERTEX, FRAGMENT]);
const places = new Float32Array(3 * COUNT);
const buffers = twgl.createBufferInfoFromArrays(gl, {
  place: { data: places, numComponents: 3, divisor: 1, drawType: gl.DYNAMIC_DRAW },
  tint: { data: Float32Array.from({ length: COUNT }, (_, i) => tintOf(i)), numComponents: 1, divisor: 1 },
});
gl.useProgram(program.program);
twgl.setBuffersAndAttributes(gl, program, buffers);
twgl.setUniforms(program, { picture: twgl.createTexture(gl, { src: picture() }) });

eachFrame((sway) => {
  for (let i = 0; i < COUNT; i++) {
    places[3 * i] = xOf(i, sway);
    places[3 * i + 1] = yOf(i, sway);
    places[3 * i + 2] = angleOf(i, sway);
  }
  twgl.setAttribInfoBufferFromArray(gl, buffers.attribs.place, places, 0);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, COUNT);
});
