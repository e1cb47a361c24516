import { AREA } from '../../rules/state.ts';

export const BUBBLE = 0;
export const HALO = 1;
export const SPARKLE = 2;
export const EDGE = 3;
export const FROST = 4;
export const RAYS = 5;

/** A bubble's sprite is this much wider than the bubble, to hold its glow. */
export const GLOW_REACH = 1.5;
export const CORNER_RADIUS = 44;

// Behind the number the shading only ever moves away from the ink (`darkInk` says which way), so the
// bubble's own colour is the worst case for contrast. Shadow, rim light and gloss keep to the outer band.
const bubble = /* glsl */ `
vec4 bubble(vec2 point, float radius, vec3 tint, float darkInk, float highlight) {
  vec2 p = point / radius;
  float d = length(p), inside = cover((d - 1.) * radius);
  float halo = clamp((${GLOW_REACH} - d) * 2., 0., 1.);
  vec4 glow = vec4(tint * halo * halo * (.2 + .2 * halo + .5 * highlight), 0);
  if (inside == 0.) return glow;
  float lit = 1. - smoothstep(0., 1.25, distance(p, vec2(-.25, -.45)));
  vec3 colour = mix(tint * (.8 + .2 * lit), mix(tint, vec3(1), .42 * lit * lit), darkInk);
  float band = smoothstep(.72, .98, d), facing = dot(p, vec2(.5, .86));
  colour = mix(colour, tint * (tint * tint * .56 + .3), band * .85);
  colour += (tint * .6 + .25) * smoothstep(.74, .93, d) * smoothstep(.45, 1.05, facing) * .75;
  colour = mix(colour, tint * .45 + .6, smoothstep(.93, 1., d) * (.6 + .4 * highlight));
  float gloss = smoothstep(.66, .86, -facing);
  colour = mix(colour, vec3(1), cover((abs(d - .83) - .055 * gloss) * radius) * gloss * .85);
  return mix(glow, vec4(min(colour, 1.), 1), inside);
}`;

// `atan` is undefined at the origin, where a sprite's middle pixel may lie.
const angleOf = /* glsl */ `
float angleOf(vec2 p) {
  return atan(p.y, p.x == 0. ? 1e-9 : p.x);
}`;

// The ring within which a merge pulls: a line of beads that turns, and a haze that fades inward.
const halo = /* glsl */ `
float halo(vec2 p, float radius) {
  float d = length(p) - radius + 3., along = fract(angleOf(p) * 9.5493 - time * .8) - .5;
  return cover(length(vec2(d, along * radius * .1047)) - 2.2) * .9 + cover(d) * exp(d / 30.) * .2;
}`;

const sparkle = /* glsl */ `
float sparkle(vec2 p) {
  p = abs(p);
  float d = length(p), fade = max(0., 1. - d);
  return fade * fade * (exp(-30. * min(p.x, p.y)) + 1.6 * exp(-9. * d));
}`;

// The border is drawn as four strips, to spare the pixels between them. `place` holds a strip's offset
// from the middle of the area, then half the area's width as it lies on screen.
const border = /* glsl */ `
float outsideArea(vec2 point, vec3 place) {
  vec2 beyond = abs(point + place.xy) - vec2(place.z, ${(AREA.width + AREA.height) / 2}. - place.z) + ${CORNER_RADIUS}.;
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - ${CORNER_RADIUS}.;
}
float edge(float outside) {
  float near = max(0., 1. - abs(outside) / (outside > 0. ? 16. : 40.));
  return near * near * near * .3 + cover(abs(outside) - .5) * .3;
}
float frost(vec2 p, float outside) {
  float needles = 0., near = clamp(1. + outside / (60. + 40. * noise(p / 30.)), 0., 1.);
  for (int i = 0; i < 3; i++) {
    p = mat2(.5, .866, -.866, .5) * p + 31.;
    needles += smoothstep(-1., 0., (noise(p / vec2(2.2, 26.)) - 1.) / (.1 + .22 * near));
  }
  return cover(outside) * near * (near * near * .42 + needles * .42);
}`;

const rays = /* glsl */ `
float rays(vec2 p) {
  float angle = angleOf(p), fade = max(0., 1. - length(p));
  return fade * fade * (smoothstep(-.2, 1., sin(angle * 12.)) * .7 + smoothstep(.5, 1., sin(angle * 7. + time)) * .4 + fade * .4);
}`;

// Each sprite has a spare pixel all round, which would show as a seam between the border's strips.
export const materials = /* glsl */ `${bubble}${angleOf}${halo}${sparkle}${border}${rays}
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  if (kind == ${BUBBLE}) return bubble(point, size.x / ${GLOW_REACH}, tint, params.x, params.y);
  if (any(greaterThan(abs(point), size))) return vec4(0);
  float light;
  if (kind == ${HALO}) light = halo(point, size.x);
  else if (kind == ${SPARKLE}) light = sparkle(point / size);
  else if (kind == ${EDGE}) light = edge(outsideArea(point, params));
  else if (kind == ${FROST}) light = frost(point + params.xy, outsideArea(point, params));
  else light = rays(point / size);
  return vec4(tint * light, 0);
}`;
