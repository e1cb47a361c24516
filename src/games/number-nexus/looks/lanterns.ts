import { bubbleSet } from './bubble-set.ts';

/** A paper lantern, lit from within, with lacquered caps and a tassel. */
export const look = bubbleSet(/* glsl */ `
  float across = p.x / sqrt(max(1.15 - p.y * p.y, .05)), rib = abs(fract(across * 3.2 + .5) - .5);
  colour = mix(tint, safe, smoothstep(0., .16, rib) * (.14 + .3 * darkInk * max(0., 1. - d)) + (1. - darkInk) * .28 * (1. - smoothstep(0., .12, rib)));
  colour = mix(colour, deep * (.9 + 1.4 * min(rib, .2)), smoothstep(.76, 1.08, d));
  outside = length(p * vec2(.97, 1.08)) - 1.;
  float cap = length(max(vec2(abs(p.x) - .36, abs(abs(p.y) - .92) - .05), 0.)) - .04;
  float tassel = max(abs(p.x) - .03 - .3 * max(p.y - 1.08, 0.), abs(p.y - 1.15) - .17);
  colour = mix(colour, vec3(1, .8, .35) * (.85 + .15 * cos(p.x * 90.)), cover(tassel * radius) * step(1., p.y));
  colour = mix(colour, vec3(.95, .7, .28) * (.6 + .5 * cos(p.x * 4. + .5)), cover(cap * radius));
  outside = min(outside, min(cap, tassel));`);
