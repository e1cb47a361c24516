import { pathStyle } from './path-style.ts';

/** A winding stem, with leaves on alternate sides. They shrink away inside a bend, where `along` crowds. */
export const look = pathStyle(/* glsl */ `
  vec2 place = vec2(fract(along * 2. * sign(across) + .25) / 2. - .25, away - .19), leaf = mat2(.8, -.6, .6, .8) * place;
  float blade = length(vec2(leaf.x, abs(leaf.y) + .13)) - .235, stem = abs(sign(across) * away - .035 * sin(along * 12.566));
  blade += .12 * smoothstep(1.6, 3.2, length(vec2(dFdx(along), dFdy(along))) / pixel);
  vec3 green = mix(tint, vec3(1), .1 + .2 * step(0., leaf.y));
  vec4 vine = over(vec4(0), tint * .6, blade);
  vine = over(vine, mix(green, tint * .7, cover(abs(leaf.y) - .007)), blade + .016);
  return over(vine, tint * (.6 + .45 * bulge(stem, .095)), stem - .095);`);
