import type { Backdrop } from '../../../../../render/backdrop.ts';
import { REGIONS } from '../../regions.ts';

/** The hills rise no higher than this far below the centre, in shorter sides of the box. */
export const HORIZON = 0.7;

// A page of a star atlas: a river of cloud under a grid that curves round the pole, and hills against the dusk.
const glsl = /* glsl */ `
uniform vec3 night, cloud, glow, ink;
uniform float seed;
float rule(float at, float spacing, float width) {
  return (1. - smoothstep(0., 1., abs(fract(at / spacing + .5) - .5) * spacing / width));
}
vec3 scenery(vec2 p) {
  vec2 q = p * 1.9 + seed * 7.;
  float mist = fbm(q + 1.2 * vec2(fbm(q + 4.), fbm(q + 9.))), wisps = fbm(q * 3.1 + mist * 2.);
  float across = p.x * cos(seed * 2.3 + .5) + p.y * .5 + mist * .7 - .35, river = exp(-across * across * 5.);
  vec3 colour = night * (.7 + .6 * mist) + cloud * (.12 + river * .85) * mist * (.3 + wisps);
  colour += glow * river * pow(max(0., mist * wisps * 2.), 3.) * .5 + ink * river * pow(max(0., noise(p * 190.)), 14.) * .3;
  colour *= 1. - .45 * smoothstep(.5, .75, fbm(q * 1.6 + 21.));
  // The bubbles and the HUD must stay the brightest things.
  colour /= 1. + 1.5 * max(colour.r, max(colour.g, colour.b));

  vec2 pole = p - vec2(.55 * cos(seed * 2.1), -1.25);
  float radius = length(pole), angle = atan(pole.x, pole.y == 0. ? 1e-9 : pole.y);
  float grid = max(rule(radius, .3, .004), rule(angle * radius, .26 * radius + 1e-6, .004));
  float band = step(abs(radius - 1.515), .015) * rule(angle * radius, .026 * radius + 1e-6, .005);
  colour += ink * (grid * .075 + (band + rule(radius - 1.53, 9., .004)) * .13);

  float low = length(p) * .35 + p.y * .65;
  colour += glow * .5 * pow(max(0., smoothstep(.25, 1.15, low)), 2.) * (.5 + wisps);
  for (float ridge = 0.; ridge < 2.; ridge++) {
    float top = ${HORIZON} + .09 * ridge + .2 * fbm(vec2(p.x * (2.2 + ridge) + seed * 3., ridge * 5.));
    colour = mix(colour, mix(night * .9 + glow * .07, night * .4, ridge), smoothstep(0., .005, p.y - top));
  }
  return colour;
}`;

const channels = (colour: number): number[] => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);

/** One for each region. */
export const SKIES: Backdrop[] = REGIONS.map(({ colours }, seed) => {
  const [night, cloud, glow, ink] = colours.map(channels);
  return { glsl, uniforms: { night, cloud, glow, ink, seed } };
});
