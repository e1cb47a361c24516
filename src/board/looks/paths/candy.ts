import { pathStyle } from './path-style.ts';

/** A glossy cane with a twist of cream. */
export const look = pathStyle(/* glsl */ `
  float crown = bulge(away, .21), stripe = abs(fract(along * 2. + across * 2.2) - .5) / 3. - .048;
  vec3 colour = mix(tint, vec3(1, .97, .93), cover(stripe)) * (.68 + .32 * crown);
  return over(vec4(0), colour + .3 * pow(max(0., crown), 30.), away - .21);`);
