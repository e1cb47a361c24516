import { hash } from '../../../../core/random.ts';
import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Rect } from '../../../../render/camera.ts';
import { type Level, LOWEST_GROUND, WORLD } from '../../level/types.ts';

// `box` is the centre of the box in the world, and the length of its shorter side.
// `form` is the mountains' slope, the share of their height that is left, and how pointed the trees are.
export const PRELUDE = /* glsl */ `
uniform vec3 box, form, tones[6];
uniform float shift;
#define ZENITH tones[0]
#define HAZE tones[1]
#define ROCK tones[2]
#define PEAK tones[3]
#define HILL tones[4]
#define TREE tones[5]
float speckle;
float bands(float value, float count) {
  return clamp(floor(value * count + .25 + speckle * .5) / count, 0., 1.);
}
float wave(float x, float row) {
  return noise(vec2(x, row));
}`;

const glsl = /* glsl */ `${PRELUDE}
vec3 clouds(vec3 colour, vec2 p) {
  for (int i = 0; i < 8; i++) {
    float row = float(i / 4), cell = floor(p.x / 22.) + float(i % 4) - 1.;
    vec2 at = vec2(cell * 22. - row * 9., 206. + row * 20. - 84. * wave(cell / 3.5, 9.));
    vec2 q = (p - at) / (14. + 9. * hash(vec2(cell, row)));
    if (length(q) < 1. || q.y > 0. && abs(q.x) < .8)
      colour = mix(HAZE, vec3(1), length(q + vec2(.2, .3)) < .9 + speckle * .1 ? .5 : .15);
  }
  return colour;
}
vec3 mountains(vec3 colour, vec2 p, float row) {
  for (float i = -2.; i <= 2.; i++) {
    float cell = floor(p.x / 120.) + i, tall = (96. + 52. * hash(vec2(cell, row))) * (1. - row * .3);
    float across = p.x - (cell + hash(vec2(cell, row + 5.))) * 120., down = p.y - 268. + tall;
    float flank = abs(across) * form.x + 9. * wave(p.x / 11., row) + 3. * wave(p.x / 3., row) - 6.;
    float summit = tall * (1. - form.y);
    if (down < max(flank, summit + 2. * wave(p.x / 5., 2.))) continue;
    float gully = noise(vec2(across / (down + 14.) * 7. + cell, down / 22.));
    bool lit = across < (wave(down / 8., cell) - .5) * down * .5 + (gully - .5) * down * .9;
    bool capped = row < 1. && down - summit < (form.y < 1. ? 3. + 48. * smoothstep(.5, .8, gully) : 14. + gully * 26.);
    vec3 face = capped ? mix(PEAK, ROCK, lit ? .1 : .45) : lit ? mix(ROCK, HAZE, .28) : ROCK * .94;
    colour = mix(face * (1. - row * .08), HAZE, bands((p.y - 165.) / 150., 9.));
  }
  return colour;
}
float hill(float x, float row) {
  return 228. + row * 22. + 24. * wave(x / 64., row + 20.);
}
vec3 country(vec3 colour, vec2 p, float row) {
  float far = .45 - row * .3, size = 6. + row * 5., depth = p.y - hill(p.x, row);
  if (row < 1.) {
    float centre = floor(p.x / 580.) * 580. + 145., x = abs(p.x - centre);
    float roof = x < 4. ? 34. - x * 2.5 : x > 9. ? 19. : 11., up = hill(centre, 0.) - p.y;
    if (x < 17. && up < roof + (x < 4. ? 0. : step(2., mod(x, 4.)) * 2.)) {
      bool slit = mod(x, 13.) < 1. && abs(up - 13.) < 2., lit = mod(p.x - centre + 4., 13.) < 5.;
      vec3 wall = x < 4. && up > 23. ? vec3(.8, .42, .45) : mix(ROCK, vec3(1, .97, .9), lit ? .8 : .5);
      colour = mix(slit ? ROCK * .7 : wall, HAZE, .15);
    }
  }
  if (depth > 0.) colour = mix(HILL * (depth < 2. ? 1.1 : 1. - .14 * bands(depth / 26., 3.)), HAZE, far);
  for (float i = -1.; i <= 1.; i++) {
    float cell = floor(p.x / size) + i, luck = hash(vec2(cell, row + 3.)), x = (cell + luck) * size;
    if (wave(cell / 3., row + 7.) < .5) continue;
    vec2 q = (p - vec2(x, hill(x, row) + luck * 7.)) / (size * (.55 + .35 * hash(vec2(cell, 8)))) + vec2(0, 1.1);
    float pine = abs(q.x) - (q.y + 1.9) * .24 - fract(q.y * 1.5) * .24, leaves = noise(p / 2.5) * .35;
    if (abs(q.x) < .16 && abs(q.y - .8) < .4) colour = mix(TREE * .7, HAZE, far);
    if (form.z > 0. ? pine < 0. && abs(q.y + .6) < 1.4 : length(q) < .8 + leaves)
      colour = mix(TREE * (q.x + q.y * (1. - form.z) + leaves * 2. < .2 ? 1.16 : .92), HAZE, far);
  }
  return colour;
}
vec3 bedrock(vec2 p) {
  float layer = (p.y + 26. * wave(p.x / 70., p.y / 60.) + speckle * 2.) / 30.;
  vec3 colour = vec3(.34, .205, .135) * (fract(layer) < .35 ? .86 : 1.);
  vec2 cell = floor(p / vec2(19, 14));
  float luck = hash(cell), size = 1.5 + 3.5 * hash(cell + 40.);
  vec2 q = (p - (cell + .5) * vec2(19, 14) + (luck - .2) * 12. * vec2(1, .4)) / vec2(size * 1.35, size);
  if (luck < .34 && length(q - vec2(.15, .35)) < 1.) colour *= .7;
  if (luck < .34 && length(q) < 1.)
    colour = (luck < .1 ? vec3(.39, .36, .38) : vec3(.45, .29, .18)) * (length(q + .35) < .7 ? 1.16 : .92);
  if (hash(p / vec2(2, 1)) > .985) colour *= 1.25;
  return colour * (1. - .45 * bands((p.y - ${WORLD}.) / 220., 8.));
}
vec3 scenery(vec2 p) {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  speckle = float((cell.x ^ cell.y) & 1) * .5 + float(cell.y & 1) * .25;
  p = floor(p * box.z + box.xy);
  if (p.y > ${LOWEST_GROUND + 2}.) return bedrock(p);
  float low = bands(pow(max(0., (p.y + 200.) / 430.), 2.), 14.);
  vec3 colour = mix(mix(ZENITH, vec3(.76, .92, 1), low), HAZE, low * low);
  float sun = distance(p, vec2(50. + mod(shift, 47.), 44. + mod(shift, 41.)));
  colour = mix(colour, vec3(1, .98, .84), sun < 13. ? 1. : .5 * bands(1. - sun / 44., 4.));
  p.x += shift;
  if (p.y < 95.) return colour;
  colour = clouds(colour, p);
  for (float row = 0.; row < 2.; row++) colour = mountains(colour, p + vec2(row * 77., 0), row);
  for (float row = 0.; row < 2.; row++) colour = country(colour, p, row);
  return colour;
}`;

/** By theme. The frontier adds its own, each with a shader that takes the same uniforms. */
export const LANDSCAPES: Record<
  string,
  { tones: number[]; form: number[]; shader?: string; cloudTint?: number }
> = {
  meadow: { tones: [0x4aa8f5, 0xcdeefc, 0x7fa6d8, 0xffffff, 0x7cc86a, 0x3f9a62], form: [0.95, 1, 0] },
  desert: { tones: [0x4fb4ee, 0xfdeccb, 0xd48c6c, 0xffd3a0, 0xecc47c, 0x94a55c], form: [2, 0.76, 0] },
  snow: { tones: [0x6aaaf0, 0xe2f1ff, 0x8ba0d2, 0xffffff, 0xd6e6f8, 0x4a8894], form: [1.25, 1, 1] },
  dusk: { tones: [0x6c9cec, 0xffd2b0, 0x9382c4, 0xffdcd4, 0x7ca078, 0x47707c], form: [0.8, 1, 1] },
  volcano: { tones: [0x58a6ea, 0xfcdcc8, 0x6c6088, 0xff7a30, 0x8c9470, 0x566660], form: [1.15, 0.9, 1] },
};

/** The sky, the far country and the deep soil. A level's name chooses its stretch of the country. */
export function backdropFor({ theme, name }: Level, { x, y, width, height }: Rect): Backdrop {
  const { tones, form, shader = glsl } = LANDSCAPES[theme];
  const density = Math.min(width, height);
  return {
    glsl: shader,
    density,
    uniforms: {
      form,
      tones: tones.flatMap((colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255)),
      shift: 2000 + (hash(name) & 4095),
      box: [x + width / 2, y + height / 2, density],
    },
  };
}
