import { AREA } from '../../rules/state.ts';

export const BUBBLE = 0;
export const RING = 1;
export const SPARKLE = 2;
export const EDGE = 3;
export const FROST = 4;
export const RAY = 5;

/** A bubble's sprite is this much wider than the bubble, to hold its glow. */
export const GLOW_REACH = 1.5;
export const CORNER_RADIUS = 44;
export const RING_PARTS = 16;

// Behind the number the shading only ever moves away from the ink (`darkInk` says which way), so the
// bubble's own colour is the worst case for contrast. Shadow, rim light and gloss keep to the outer band.
export const bubble = /* glsl */ `
vec4 bubble(vec2 point, float radius, vec3 tint, float darkInk, float highlight) {
  vec2 p = point / radius;
  float d = length(p), inside = cover((d - 1.) * radius);
  float halo = clamp((${GLOW_REACH} - d) * 2., 0., 1.);
  vec4 glow = vec4(tint * halo * halo * (.2 + .2 * halo + .5 * highlight), 0);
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

// One of the quads that a ring is drawn in. `ring` holds the quad's distance from the ring's centre, then the
// width of the band at the ring's outer edge, then how far a haze reaches inward from it.
const ring = /* glsl */ `
float ringPart(vec2 point, float halfDepth, vec3 ring) {
  point.y += ring.x;
  float depth = ring.x + halfDepth - length(point), haze = clamp(1. - depth / (ring.z + .001), 0., 1.);
  return step(abs(point.x), point.y * ${Math.tan(Math.PI / RING_PARTS)}) * cover(-depth) * max(cover(depth - ring.y), haze * haze * haze);
}`;

const sparkle = /* glsl */ `
float sparkle(vec2 p) {
  p = abs(p);
  float d = length(p), fade = max(0., 1. - d);
  vec2 fall = max(vec2(0), 1. - vec2(6. * min(p.x, p.y), 1.8 * d));
  fall *= fall;
  return fade * fade * dot(fall * fall, vec2(1, 1.6));
}`;

// The border is drawn as four strips, to spare the pixels between them. `place` holds a strip's offset
// from the middle of the area, then half the area's width as it lies on screen.
const border = /* glsl */ `
float outsideArea(vec2 point, vec3 place) {
  vec2 beyond = abs(point + place.xy) - vec2(place.z, ${(AREA.width + AREA.height) / 2}. - place.z) + ${CORNER_RADIUS}.;
  return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - ${CORNER_RADIUS}.;
}
float border(float outside, bool frosted) {
  float near = max(0., 1. - abs(outside) * (outside > 0. ? .0625 : frosted ? .012 : .025)), glow = near * near * near;
  return frosted ? glow * .45 * step(outside, 0.) : (glow + cover(abs(outside) - .5)) * .3;
}`;

// A wedge of light that starts at the sprite's left edge, and fades as it widens.
const ray = /* glsl */ `
float ray(vec2 p) {
  float along = p.x * .5 + .5, across = max(0., 1. - p.y * p.y / (along * along + .0001)) * (1. - along);
  return across * across;
}`;

// A software renderer runs every branch for every pixel of every sprite. So nothing here uses noise or
// trigonometry, and patterns such as frost are drawn as sprites.
// Each sprite has a spare pixel all round, which would show as a seam between the border's strips.
const materialsWith = (
  otherLight: string,
  glsl = '',
): string => /* glsl */ `${bubble}${ring}${sparkle}${ray}${glsl}
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  vec2 unit = point / size;
  float light = kind == ${RING} ? ringPart(point, size.y, params)
    : max(abs(unit.x), abs(unit.y)) > 1. ? 0.
    : kind == ${SPARKLE} ? sparkle(unit)
    : kind == ${RAY} ? ray(unit)
    : ${otherLight};
  return kind == ${BUBBLE} ? bubble(point, size.x / ${GLOW_REACH}, tint, params.x, params.y) : vec4(tint * light, 0);
}`;

export const materials = materialsWith(`border(outsideArea(point, params), kind == ${FROST})`, border);

/** For a view that draws no border. */
export const borderlessMaterials = materialsWith('0.');
