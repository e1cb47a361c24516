import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** A chart of islands, with contours on the land and in the sea. */
export const islands: PackScenery = sceneryOf({
  hues: [0x21c78a, 0x14a0e0],
  isScene: true,
  glsl: /* glsl */ `
    vec2 spot = mat2(.8, .6, -.6, .8) * p;
    float height = 7. * (.68 * noise(spot * 2.7 + 11.) + .24 * noise(p * 6.1 + 3.) + .08 * noise(spot * 13.));
    float level = floor(height), slope = length(vec2(dFdx(height), dFdy(height))) / length(dFdx(p));
    float edge = (.5 - abs(fract(height) - .5)) / max(slope, .001);
    // The shore has the strongest line, and the deep has waves.
    if (abs(height - 4.) > .5) edge += .0025;
    if (level < 2.) edge = min(edge, .003 + abs(fract(p.y * 18. + .16 * sin(p.x * 70.)) - .5) / 18.);
    return vec3(level < 4. ? .85 - level * .13 : level * .13 - .47, edge, level < 4. ? 0. : level);`,
});
