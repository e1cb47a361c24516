import { ballSet } from './ball-set.ts';

/** Polished resin, with the number in a pale disc. */
export const look = ballSet(/* glsl */ `
  colour = mix(tint, deep, smoothstep(.9, 1.25, distance(p, vec2(-.14, -.2))));
  colour = mix(colour, tint * .25 + vec3(.7, .68, .6), cover((d - .63) * radius));
  colour += gloss + tint * .3 * smoothstep(.9, 1., d) * max(p.y, 0.);`);
