import { pathStyle } from './path-style.ts';

/** Enamelled pipe, with a brass coupling between cells. */
export const look = pathStyle(/* glsl */ `
  float joint = .5 - abs(along), crown = bulge(away, .19), collar = bulge(away, .27);
  vec3 enamel = tint * (.45 + .6 * crown) + .4 * pow(max(0., crown), 40.);
  vec4 pipe = over(vec4(0), enamel * (.7 + .3 * smoothstep(.09, .17, abs(joint))), away - .19);
  vec3 brass = mix(vec3(.95, .78, .42), tint, .25) * (.45 + .6 * collar) + .3 * pow(max(0., collar), 30.);
  brass *= 1. - .45 * cover(abs(joint) - .01);
  return over(pipe, brass, length(max(vec2(abs(joint) - .06, away - .22), 0.)) - .03);`);
