import { type PackScenery, sceneryOf } from '../../view/art/pattern-scenery.ts';

/** A suspension bridge and two viaducts, over a river. */
export const viaducts: PackScenery = sceneryOf({
  hues: [0xff6f7e, 0x2f8fe8],
  isScene: true,
  glsl: /* glsl */ `
    vec3 piece = vec3(.16, 1, 0);
    overlay(piece, length(p - vec2(-.06, -.74)) - .13, 0., 1.);
    overlay(piece, -.5 - .05 * sin(p.x * 5. + 1.) - p.y, .3, .2);
    float span = abs(fract(p.x / .72 + .58) - .5) * .72, cable = p.y + .67 + 1.6 * span * span;
    if (cable > 0. && p.y < -.64) piece.y = min(piece.y, .002 + abs(fract(p.x / .036) - .5) * .036);
    overlay(piece, abs(cable) - .007, .8, 0.);
    overlay(piece, abs(p.y + .63) - .014, .8, 0.);
    overlay(piece, max(.344 - span, abs(p.y + .6) - .3), .9, 1.57);
    for (float i = 0.; i < 9.; i++) {
      overlay(piece, -.42 + i * .18 + .012 * sin(p.x * (22. - i) + i * 2.) - p.y, .2 + .04 * i + .08 * mod(i, 2.), .06 * i);
      if (i != 2. && i != 6.) continue;
      float gap = .14 + i * .036, deck = -.41 + i * .152, x = (fract(p.x / gap) - .5) * gap;
      float arch = length(vec2(x, min(p.y - deck - gap * .6, 0.))) - gap * .39;
      overlay(piece, max(deck - p.y, -arch), .62 + i * .04, 0.);
      overlay(piece, max(abs(arch - gap * .035) - gap * .035, p.y - deck - gap * .6), .45 + i * .04, 1.);
      overlay(piece, abs(p.y - deck) - .012, 1., 0.);
    }
    return piece;`,
});
