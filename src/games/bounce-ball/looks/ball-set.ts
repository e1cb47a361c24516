import type { Look } from '../../../render/looks.ts';
import { ball } from '../view/art/materials.ts';

/**
 * `body` sets `colour`, and may change `outside`, the distance from the edge in radii. It has `p` in radii and its
 * length `d`. Only in `band`, clear of the number, may it be darker than the tint. `gloss` is a highlight to add.
 */
export const ballSet = (body: string): Look => ({
  shader: {
    replaces: ball,
    glsl: /* glsl */ `
vec4 ball(vec2 p, float radius, vec3 tint, float flash) {
  vec2 spot = mat2(2.6, 4.2, -1.8, 6.) * (p + vec2(.42, .62));
  float d = length(p), outside = d - 1., band = smoothstep(.74, 1., d), gloss = clamp(1.5 - dot(spot, spot) * 1.5, 0., .7);
  vec3 deep = tint * (tint * .3 + .12) + vec3(.05, 0, .08), colour;
  ${body}
  return vec4(min(colour + flash, 1.), 1) * cover(outside * radius);
}`,
  },
});
