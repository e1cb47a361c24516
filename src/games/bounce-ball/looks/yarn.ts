import { ballSet } from './ball-set.ts';

/** Wool, wound in three directions. */
export const look = ballSet(/* glsl */ `
  vec2 globe = p / (1. + .45 * sqrt(max(1. - d * d, 0.)));
  float top = abs(dot(globe, vec2(.6, .8))) - .3, under = abs(dot(globe, vec2(.92, -.39)) + .1) - .34;
  float across = top < 0. ? dot(globe, vec2(.6, .8)) : under < 0. ? dot(globe, vec2(.92, -.39)) : globe.y;
  float strand = abs(cos(across * 26.2)), tucked = top < 0. ? 0. : 1. - smoothstep(0., .14, min(top, under < 0. ? 1. : under));
  colour = mix(tint, vec3(1), .36 * strand * (1. - tucked));
  colour = mix(colour, deep, smoothstep(.74, .86, d) * min(1., .7 * (1. - strand) + .5 * tucked + .4 * band));
  outside += .05 * (1. - strand);`);
