import { bubbleSet } from './bubble-set.ts';

/** A cut stone of eight sides: a flat table, and a crown of facets that catch the light in turn. */
export const look = bubbleSet(/* glsl */ `
  float side = floor(angle * 1.2732 + .5) * .7854, off = angle - side, reach = d * cos(off), along = d * sin(off);
  float star = step(abs(along), (.99 - reach) * 1.3), lean = side + (1. - star) * sign(along) * .55;
  float light = .5 - .5 * sin(lean + .55), flash = pow(max(sin(lean * 2. + star * 2. + time * .9), 0.), 12.);
  vec3 crown = mix(deep, tint * .6 + .55, light * (.65 + .35 * star)) + flash * .3;
  colour = mix(tint, safe, .1 + .14 * sin(floor(angle * 1.2732) * 2.4) * .7 + .2 * step(abs(p.x + p.y + .3), .14));
  colour = mix(crown, colour, cover((reach - .74) * radius));
  colour = mix(colour, tint * .4 + .65, .7 * cover((min(abs(reach - .755), abs(reach - .98)) - .012) * radius));
  outside = reach - .99;`);
