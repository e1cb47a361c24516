import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** A spiral that winds into the board, with stars and ringed planets. */
export const galaxy: PackScenery = sceneryOf({
  hues: [0xb45cff, 0x4a6cff],
  isScene: true,
  glsl: /* glsl */ `
    float radius = length(p), turn = atan(p.y, p.x == 0. ? 1e-6 : p.x) * .954930 + log(max(radius, .001)) * 4.2, arm = mod(floor(turn), 6.);
    vec3 piece = vec3(.4 + .12 * abs(arm - 3.), .0025 + (.5 - abs(fract(turn) - .5)) * radius * .23, arm);
    vec2 spot = p * 7., star = (fract(spot) - .25 - .5 * vec2(hash(spot + 31.), hash(spot + 57.))) / 7.;
    float size = hash(spot);
    if (size > .55) overlay(piece, (sqrt(abs(star.x)) + sqrt(abs(star.y)) - .17 * size) * .09 + 5. * max(length(star) - .022, 0.), 0., 0.);
    for (float i = 0.; i < 4.; i++) {
      vec2 centre = i < 2. ? vec2(.24, -.68) * (1. - i * 1.9) : vec2(-.74, -.2) * (1. - (i - 2.) * 2.05);
      float scale = .095 - .025 * mod(i, 2.);
      vec2 q = mat2(.92, .39, -.39, .92) * (p - centre) / scale;
      float ring = (abs(length(q * vec2(1, 3.2)) - 1.65) - .24) * scale * .45, ball = (length(q) - 1.) * scale;
      overlay(piece, ball, .2 + .2 * step(0., sin(q.y * 7.)), .4);
      overlay(piece, q.y > 0. ? ring : max(ring, -ball), .05, 1.2);
    }
    return piece;`,
});
