import { pathStyle } from './path-style.ts';

/** Large and small beads on a thread. */
export const look = pathStyle(/* glsl */ `
  float gap = abs(fract(along * 2. + .5) - .5) / 2., large = length(vec2(gap, away)), small = length(vec2(gap - .25, away));
  vec4 beads = over(vec4(0), tint * .7, away - .06);
  beads = over(beads, mix(tint, vec3(1), .55) * (.6 + .45 * bulge(small, .085)), small - .085);
  float crown = bulge(large, .2);
  beads = over(beads, tint * .3, large - .22);
  return over(beads, tint * (.6 + .45 * crown) + .5 * pow(max(0., crown), 24.), large - .2);`);
