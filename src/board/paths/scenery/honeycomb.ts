import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** A honeycomb, with some of its cells full. */
export const honeycomb: PackScenery = sceneryOf({
  hues: [0xffb31f, 0xff5f7a],
  glsl: /* glsl */ `
    vec2 spot = p * 6.5, period = vec2(1.7320508, 1);
    vec2 a = mod(spot, period) - period / 2., b = mod(spot + period / 2., period) - period / 2.;
    vec2 q = dot(a, a) < dot(b, b) ? a : b, cell = (spot - q) * 4. + .3;
    float inside = (.5 - max(abs(q.y), dot(abs(q), vec2(.8660254, .5)))) / 6.5;
    float honey = .65 * noise(cell * .09 + 5.) + .35 * hash(cell);
    vec3 piece = vec3(honey * .7, inside + .001, floor(hash(cell + 7.) * 3.) * 1.047);
    if (honey > .55) overlay(piece, .018 - inside, honey * .5 + .55, piece.z + 1.047);
    piece.y += .001;
    return piece;`,
});
