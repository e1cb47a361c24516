import { pathStyle } from './path-style.ts';

/** Steel rails and sleepers, on a bed of the path’s colour. */
export const look = pathStyle(/* glsl */ `
  float sleeper = max(abs(fract(along * 4.) - .5) / 4. - .045, away - .21), rail = abs(away - .12);
  vec4 track = over(vec4(0), tint * .7, away - .27);
  track = over(track, tint, away - .245);
  track = over(track, tint * .45, sleeper);
  track = over(track, tint * .3, rail - .04);
  return over(track, tint * .15 + .85, rail - .022);`);
