export const BALL = 0;
export const BLOCK = 1;

// Lit from within: a hot core, a deep band and a bright rim. Only the band, outside the number, is
// ever darker than the tint.
export const ball = /* glsl */ `
vec4 ball(vec2 p, float radius, vec3 tint, float flash) {
  float d = length(p), core = max(0., 1. - dot(p, p - vec2(0, .3)) * 1.7);
  vec3 colour = tint + (tint * .35 + vec3(.3, .27, .2)) * core * core;
  colour = mix(colour, tint * tint * vec3(.5, .36, .5) + vec3(.1, 0, .14), smoothstep(.7, .96, d) * (.75 - .25 * p.y));
  colour += (tint * .7 + .16) * smoothstep(.84, 1., d) * (.65 + .45 * p.y);
  vec2 gloss = mat2(2.6, 4.2, -1.8, 6.) * (p + vec2(.38, .58));
  return vec4(min(colour + clamp(1.5 - dot(gloss, gloss) * 1.5, 0., .7) + flash, 1.), 1) * cover((d - 1.) * radius);
}`;

// A bevelled slab. `params` holds whether it has six sides, whether it is glass, and its inner radius.
const block = /* glsl */ `
vec4 block(vec2 point, vec3 tint, vec3 params) {
  vec2 p = point / params.z, far = abs(p);
  float slant = mix(far.y, dot(far, vec2(.5, .866)), params.x), d = max(far.x, slant);
  float facet = far.x > slant ? -.12 * sign(p.x) : -.26 * sign(p.y);
  float face = mix(.24 + .14 * step(.5, fract((p.x + p.y) * 1.6)), .58 - .2 * p.y + .22 * step(abs(p.x + p.y + .35), .16), params.y);
  float light = mix(.55 + .2 * params.y + facet, face, cover((d - .72) * params.z));
  return vec4(mix(tint + .2 * params.y, tint * light, cover((d - .93) * params.z)), 1) * cover((d - 1.) * params.z);
}`;

export const materials = /* glsl */ `${ball}${block}
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  return kind == ${BALL} ? ball(point / size, size.x, tint, params.x) : block(point, tint, params);
}`;
