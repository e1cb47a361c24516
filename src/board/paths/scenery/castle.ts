import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** Ranks of towers and battlements under a low sun. */
export const castle: PackScenery = sceneryOf({
  hues: [0xff6a5c, 0xa04ed0],
  isScene: true,
  glsl: /* glsl */ `
    vec3 piece = vec3(.22, 1, 0);
    for (float i = 2.; i >= 0.; i--) overlay(piece, length(p - vec2(.22, -.72)) - .09 - i * .07, i * .06, 1. + i);
    for (float i = 0.; i < 3.; i++) {
      float gap = .43 + i * .17, along = p.x / gap + i * .41 + .15, x = abs(fract(along) - .5) * gap, tone = .38 + i * .2;
      float wall = -.58 + i * .52, top = wall - .08 - .12 * hash(vec2(along, i + 2.)), radius = .045 + i * .018;
      float notch = (abs(fract(p.x * (16. - i * 4.)) - .5) - .28) / (16. - i * 4.);
      overlay(piece, min(wall - p.y, max(notch, wall - .025 - i * .008 - p.y)), tone, 0.);
      if (i == 2. && p.y > wall + .05) {
        float row = floor((p.y - wall - .05) * 14.);
        vec2 brick = vec2(p.x * 6. + row * .5, (p.y - wall - .05) * 14.), seam = (.5 - abs(fract(brick) - .5)) / vec2(6, 14);
        piece = vec3(.55 + .4 * hash(brick), min(seam.x, seam.y) + .002, .1 * hash(brick + 9.));
      }
      overlay(piece, max(max(x - radius, top - p.y), p.y - wall - (i == 2. ? .05 : .6)), tone + .1, 1.57);
      overlay(piece, max((x * 1.8 + top - p.y - radius * 2.3) * .49, p.y - top), tone + .24, .8);
      overlay(piece, length(vec2(x, max(abs(p.y - top - .05) - .012, 0.))) - .011, 0., 0.);
    }
    return piece;`,
});
