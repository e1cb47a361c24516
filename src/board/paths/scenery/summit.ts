import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** Faceted peaks before a rising sun. */
export const summit: PackScenery = sceneryOf({
  hues: [0xff5f8a, 0x6a4df0],
  isScene: true,
  glsl: /* glsl */ `
    vec2 ray = vec2(p.x, -.68 - p.y);
    float turn = atan(ray.x, ray.y == 0. ? 1e-6 : ray.y) * 3.819719 + .5;
    vec3 piece = vec3(.1 + .14 * mod(floor(turn), 2.), .003 + (.5 - abs(fract(turn) - .5)) * length(ray) * .26, floor(turn) * .26 + 1.57);
    overlay(piece, length(ray) - .17, 0., 0.);
    for (float i = 0.; i < 5.; i++)
      for (float j = -1.; j < 2.; j++) {
        float gap = .5 + i * .06, peak = floor(p.x / gap + i * .5 + .5) + j, x = p.x - (peak - i * .5) * gap;
        float y = p.y + .76 - i * .3 - (i == 0. ? min(abs(peak), 3.) * .13 : .14 * hash(vec2(peak, i)));
        float outside = (abs(x) * .95 - y) * .72, ridge = x - .1 * y - y * .25 * abs(fract(y * 5.) - .5);
        float snow = y - .08 - .04 * abs(fract(x * 16.) - .5), tone = .38 + i * .1;
        outside = max(outside, abs(x) - gap * 1.4);
        overlay(piece, outside, tone, .8);
        overlay(piece, max(outside, -ridge), tone + .2, -.8);
        overlay(piece, max(outside, snow), ridge > 0. ? .2 : .04, 0.);
      }
    return piece;`,
});
