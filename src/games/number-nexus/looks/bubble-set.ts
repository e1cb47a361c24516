import type { Look } from '../../../render/looks.ts';
import { bubble, GLOW_REACH } from '../view/art/materials.ts';

/**
 * `body` sets `colour`, and may change `outside`, the distance from the edge in radii. It has `p` in radii, its length
 * `d` and its `angle`. Within `band` it shades only towards `safe`, which keeps the number's contrast.
 */
export const bubbleSet = (body: string): Look => ({
  shader: {
    replaces: bubble,
    glsl: /* glsl */ `
vec4 bubble(vec2 point, float radius, vec3 tint, float darkInk, float highlight) {
  vec2 p = point / radius;
  float d = length(p), angle = atan(p.y, p.x == 0. ? 1e-9 : p.x), outside = d - 1., band = smoothstep(.76, .9, d);
  float halo = clamp((${GLOW_REACH} - d) * 2., 0., 1.), facing = -dot(p, vec2(.5, .86));
  vec3 safe = vec3(darkInk), deep = tint * (tint * .4 + .18), colour;
  ${body}
  vec4 glow = vec4(tint * halo * halo * (.14 + .12 * halo + .6 * highlight), 0);
  return mix(glow, vec4(clamp(colour, 0., 1.), 1), cover(outside * radius));
}`,
  },
});
