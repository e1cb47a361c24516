import { ballSet } from './ball-set.ts';

/** A boiled sweet with a swirl of cream. */
export const look = ballSet(/* glsl */ `
  float swirl = sin(atan(p.y, p.x == 0. ? 1e-9 : p.x) * 6. + d * 6.5);
  colour = mix(tint, vec3(1, .96, .9), cover((.3 - swirl) * d * radius * .12) * (.25 + .6 * smoothstep(.35, .75, d)));
  colour = mix(colour, colour * (tint * .4 + .2), band * band * (.75 + .25 * p.y)) + gloss * .7;`);
