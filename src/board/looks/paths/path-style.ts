import type { Look } from '../../../render/looks.ts';
import { plainStroke } from '../../paths/art/paths.ts';

/**
 * `body` returns a premultiplied colour, within 0.4 of the spine. Its pattern repeats in every cell, and is the same
 * after a half turn, since a path's first cell is drawn backwards.
 */
export const pathStyle = (body: string): Look => ({
  shader: {
    replaces: plainStroke,
    glsl: /* glsl */ `
vec4 over(vec4 under, vec3 colour, float outside) {
  return mix(under, vec4(min(colour, 1.), 1), cover(outside));
}
float bulge(float away, float width) {
  return sqrt(max(1. - away * away / (width * width), 0.));
}
vec4 stroke(vec3 tint, float along, float across, float away, float finish) {
  ${body}
}`,
  },
});
