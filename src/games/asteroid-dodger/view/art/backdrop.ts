import { BLUE, METAL, PALETTE, PURPLE } from './palette.ts';
import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Rect } from '../../../../render/camera.ts';
import { FIELD } from '../../rules/state.ts';

/** The top of the planet along the bottom edge. */
export const HORIZON = FIELD.height - 6;
export const PLANET_RADIUS = 30;

// `box` is the centre of the box in the world, and the length of its shorter side.
// Two tiles in five hold a cluster of stars: sparse, dense or faint.
export const SKY_GLSL = /* glsl */ `
uniform vec3 palette[16], box;
vec3 ramp(float light, int steps) {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  int mixed = cell.x ^ cell.y;
  float dither = float((mixed & 1) * 8 + (cell.y & 1) * 4 + (mixed & 2) + (cell.y >> 1 & 1)) / 16.;
  int level = int(clamp(light * 8. + .2 + dither * .6, 0., 8.)), at = level / 2 * 4;
  return mix(palette[steps >> at & 15], palette[steps >> at + 4 & 15], float(level & 1) / 2.);
}
float ball(vec2 p) {
  return dot(vec3(p, sqrt(max(0., 1. - dot(p, p)))), vec3(-.55, -.62, .56));
}
vec3 cluster(vec3 colour, vec2 p) {
  vec2 tile = floor(p / 16.);
  int kind = int(hash(tile + 77.) * 7.5);
  if (kind > 2 || hash(p + 999.) > vec3(.008, .02, .016)[kind]) return colour;
  return mix(colour, palette[ivec3(${METAL}, ${BLUE}, ${PURPLE})[kind]], .4 + .4 * hash(tile + 33.));
}`;

const glsl = /* glsl */ `${SKY_GLSL}
uniform vec3 planet, moon;
vec3 scenery(vec2 p) {
  p = p * box.z + box.xy;
  float beside = smoothstep(60., 100., abs(p.x - ${FIELD.width / 2}.));
  float cloud = fbm(p / 70. + fbm(p / 45. + 7.) * 1.3 + 3.) + .12 * sin((p.x + p.y) / 52. + 4.);
  float gas = min(max(0., cloud - .36) * mix(.95, 1.3, beside) + .06, .66);
  vec3 colour = ramp(gas, p.x + 60. * hash(p) > 190. ? 0x76321 : 0x4f321);
  colour = cluster(colour, p);

  vec2 q = (p - planet.xy) / planet.z, tilted = mat2(.94, -.34, .34, .94) * q;
  float dim = mix(.45, 1., smoothstep(70., 110., abs(planet.x - ${FIELD.width / 2}.)));
  float ring = length(tilted * vec2(1, 3.6));
  if (length(q) < 1.) {
    float bands = noise(vec2(tilted.x * 1.5, (tilted.y + tilted.x * tilted.x * .15) * 8.));
    colour = ramp((ball(q) * (.7 + .4 * bands) + .12) * dim, 0x84f32);
  }
  if (ring > 1.35 && ring < 2. && abs(ring - 1.72) > .05 && (tilted.y > 0. || length(q) > 1.))
    colour = ramp((.62 - .16 * tilted.x + .12 * sin(ring * 24.)) * dim, dim < .5 ? 0x9df32 : 0xec8f3);
  q = (p - moon.xy) / moon.z;
  if (length(q) < 1.) colour = ramp(ball(q) * (1.1 - .4 * step(.6, noise(q * 3.5))), 0x9d321);

  float depth = 800. - length(p - vec2(${FIELD.width / 2}, ${HORIZON + 800}));
  if (depth > -14. && depth < 0.) colour = max(colour, ramp(.7 * exp(depth / 6.), 0x76321));
  if (depth >= 0.) {
    float clouds = smoothstep(.48, .62, fbm(vec2(p.x / 26., sqrt(max(depth, 0.)) * 1.3)));
    colour = ramp(exp(-depth / 2.) * .45 + exp(-depth / 30.) * (.42 + .35 * clouds) + .08, 0x97621);
  }
  return colour;
}`;

/** The uniforms of `SKY_GLSL`, and the density that makes a texel one pixel of the art. */
export function fitSky(
  { x, y, width, height }: Rect,
  colours: number[],
): Required<Pick<Backdrop, 'density' | 'uniforms'>> {
  const density = Math.min(width, height);
  const palette = colours
    .slice(0, 16)
    .flatMap((colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255));
  return { density, uniforms: { palette, box: [x + width / 2, y + height / 2, density] } };
}

export interface SpaceBackdrop extends Backdrop {
  planetX: number;
  planetY: number;
}

/** The planet stands beside the field where there is room, and dimly behind it where there is none. */
export function backdropFor(bounds: Rect): SpaceBackdrop {
  const { x } = bounds;
  const { density, uniforms } = fitSky(bounds, PALETTE);
  const planetX = x < -80 ? x * 0.4 - 12 : 22;
  const planetY = x < -80 ? 165 : 62;
  const moon = [FIELD.width + (x < -80 ? -x * 0.45 : 100), 95, 13];
  return {
    glsl,
    density,
    planetX,
    planetY,
    uniforms: { ...uniforms, moon, planet: [planetX, planetY, PLANET_RADIUS] },
  };
}
