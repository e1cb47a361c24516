import { ballSet } from './ball-set.ts';

/** A ribbed pumpkin with a stalk. */
export const look = ballSet(/* glsl */ `
  float across = p.x / sqrt(max(1.06 - (p.y - .08) * (p.y - .08) * 1.15, .04)), rib = abs(cos(across * 7.2));
  outside = length(vec2(p.x, (p.y - .08) * 1.1)) - 1. + .09 * (1. - sqrt(max(0., rib))) * abs(p.y);
  colour = mix(tint, vec3(1, .97, .8), .4 * rib * (.75 - .35 * p.y));
  colour = mix(colour, deep, smoothstep(.52, .85, max(abs(p.y), d - .2)) * (1. - sqrt(max(0., rib))) * .9 + band * .35);
  float stalk = length(vec2(p.x - (p.y + .7) * -.45, max(abs(p.y + .8) - .08, 0.))) - .115;
  colour = mix(colour, vec3(.3, .62, .2) * (1. - p.x * 2.5), cover(stalk * radius));
  outside = min(outside, stalk);`);
