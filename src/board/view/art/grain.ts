/** What the grain takes from the panel's colour at `spot`, in cells. */
export const woodGrain = /* glsl */ `
vec3 grain(vec2 spot) {
  float depth = spot.y * 6. + 4. * noise(spot * vec2(.6, 1.5)), rings = fract(depth);
  return vec3(.07, .08, .08) * (rings * rings * min(1., (1. - rings) / (.06 + pixel * 12.)) + .3 * sin(depth * 29.) * sin(depth * 17. + spot.x * 3.) * max(0., 1. - pixel * 50.));
}`;
