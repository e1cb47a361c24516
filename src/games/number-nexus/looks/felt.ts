import { bubbleSet } from './bubble-set.ts';

/** A patch of felt, stitched on to a pinked backing. */
export const look = bubbleSet(/* glsl */ `
  colour = mix(tint, safe, .2 * noise(p * 26.) * noise(p.yx * 17.));
  outside = d - 1.06 + .16 * abs(fract(angle * 3.1831) - .5);
  colour = mix(colour, deep * (.75 + 4. * min(d - .92, .12)), cover((.92 - d) * radius));
  float stitch = length(vec2(max(abs(fract(angle * 2.2282) - .5) - .2, 0.) * .37, d - .82));
  colour = mix(colour, mix(tint * .2 + .8, deep, darkInk * step(2.2, tint.r + tint.g + tint.b)), cover((stitch - .032) * radius));`);
