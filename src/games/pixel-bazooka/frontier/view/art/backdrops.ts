import { PRELUDE } from '../../../view/art/backdrop.ts';
import { LOWEST_GROUND, WORLD } from '../../../level/types.ts';
import type { Landscape } from '../../level/types.ts';

/** `country` paints over the sky's gradient. `p` is in the world, and `x` is along the landscape. `form` is the bedrock's colour. */
const shaderOf = (country: string): string => /* glsl */ `${PRELUDE}
vec3 disc(vec3 colour, vec2 p, vec2 at, float radius, vec3 light) {
  float away = distance(p, at);
  return mix(colour, light, away < radius ? 1. : .45 * bands(1. - away / (radius * 3.), 5.));
}
vec3 haze(vec3 colour, float y, float row) {
  return mix(colour, HAZE, .5 - row * .2 + .3 * bands((y - 170. - row * 25.) / 120., 6.));
}
vec3 country(vec3 colour, vec2 p, float x) {${country}
  return colour;
}
vec3 bedrock(vec2 p) {
  float layer = (p.y + 22. * wave(p.x / 90., 3.) + speckle * 2.) / 13.;
  vec3 colour = form * (p.y < ${WORLD + 16}. ? 1. : .78 + .3 * hash(vec2(floor(layer), 1)));
  vec2 cell = floor(p / 23.), q = abs(p - (cell + .25 + .5 * hash(cell + 9.)) * 23.);
  if (hash(cell) < .22 && q.x + q.y * 1.4 < 2. + 14. * hash(cell)) colour = mix(colour, PEAK, q.x < 1. ? .45 : .2);
  return colour * (1. - .6 * bands((p.y - ${WORLD + 8}.) / 150., 8.));
}
vec3 scenery(vec2 p) {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  speckle = float((cell.x ^ cell.y) & 1) * .5 + float(cell.y & 1) * .25;
  p = floor(p * box.z + box.xy);
  if (p.y > ${LOWEST_GROUND + 2}.) return bedrock(p);
  return country(mix(ZENITH, HAZE, bands(pow(max(0., (p.y + 190.) / 420.), 1.8), 16.)), p, p.x + shift);
}`;

const canyon = /* glsl */ `
  if (p.y < 120. || mod(p.y, 9.) > (p.y - 120.) / 14.)
    colour = disc(colour, p, vec2(70. + mod(shift, 60.), 126), 34., vec3(1, .95, .7));
  if (noise(vec2(x / 80., p.y / 7.)) + speckle * .05 > .8 && p.y < 130.) colour = mix(colour, PEAK, .4);
  for (float row = 0.; row < 3.; row++) {
    float along = x + row * 211., size = 74. + row * 22., cell = floor(along / size);
    float across = along - (cell + .5) * size, reach = size * (.05 + .22 * hash(vec2(cell, row)));
    float top = 104. + row * 42. + 48. * hash(vec2(cell, row + 4.)), foot = 196. + row * 30.;
    float outside = abs(across) - reach - 3. * wave(floor(p.y / 6.), cell) - (p.y - top) * .05;
    float scree = foot - 14. + min(max(outside, 0.) * .65, 14. + 4. * wave(along / 9., row));
    if (p.y < scree && (outside > 0. || p.y < top + 3. * floor(2. * wave(along / 9., 2.)))) continue;
    vec3 rock = row < 2. ? ROCK : HILL;
    if (p.y < scree) rock *= across < 8. * wave(p.y / 9., cell) - 6. ? 1.2 : .94 - .1 * step(.7, wave(along / 2., 1.));
    colour = haze(rock * (.93 + .12 * hash(vec2(floor(p.y / 4. + wave(along / 40., 5.)), row))), p.y, row);
  }`;

const jungle = /* glsl */ `
  colour = disc(colour, p, vec2(40. + mod(shift, 50.), 20), 12., vec3(1, 1, .86));
  colour = mix(colour, vec3(1, 1, .8), .16 * bands(wave((p.x - p.y * .5) / 16., 4.) * 2. - 1., 2.));
  for (float row = 0.; row < 2.; row++) {
    float along = x + row * 131., size = 66. + row * 36., cell = floor(along / size);
    float across = (along - (cell + .5) * size) / (size * (.24 + .14 * hash(vec2(cell, row)))) + .3 * wave(p.y / 22., cell) - .15;
    float down = p.y - 36. - row * 56. - 90. * hash(vec2(cell, row + 2.)) - 34. * pow(abs(across), 4.) - 5. * wave(along / 4., 1.);
    if (down < 0.) continue;
    bool leafy = down < 9. + 22. * wave(along / 5., 7.) || noise(vec2(along / 9., p.y / 7.)) > .68;
    vec3 face = (leafy ? HILL : ROCK * (.9 + .16 * step(.5, wave(along / 2., 3.)))) * (across < -.2 ? 1.14 : .92);
    if (row > 0. && down > 30. && abs(across - .2) < .11 && hash(vec2(cell, 6)) < .6)
      face = mix(PEAK, vec3(.55, .85, .95), step(.5, noise(vec2(along, p.y / 8.))));
    colour = haze(face, p.y, row);
  }
  float aside = mod(x, 430.) - 215., tier = floor((p.y - 178.) / 9.);
  if (tier >= 0. && abs(aside) < 8. + tier * 6.)
    colour = haze(vec3(.72, .68, .45) * (mod(p.y - 178., 9.) < 2. || abs(aside) < 4. ? 1.1 : aside < 0. ? .95 : .75), p.y, 1.);
  for (float row = 1.; row < 3.; row++)
    for (float i = -1.; i <= 1.; i++) {
      float size = 9. + row * 7., cell = floor(x / size) + i;
      vec2 q = (vec2(x, p.y) - vec2((cell + .5) * size, 196. + row * 27. + 22. * hash(vec2(cell, row)))) / size;
      float leaves = noise(vec2(x, p.y) / 3.) * .3;
      if (length(q) < .75 + leaves || q.y > 0. && abs(q.x) < .8)
        colour = haze(TREE * (q.x * .6 + q.y + leaves * 2. < .1 ? 1.3 : .9), p.y - 30., row);
    }`;

const glacier = /* glsl */ `
  if (hash(vec2(x, p.y)) > .996) colour = mix(colour, vec3(1), .3 + .7 * hash(p.yx));
  for (float row = 0.; row < 3.; row++) {
    float up = 96. - row * 88. + 26. * sin(x / 47. + row * 2.) + 40. * wave(x / 70., row) - p.y;
    float glow = up < 0. ? 1. + up / 6. : 1. - up / (30. + 70. * wave(x / 3.5, row + 3.));
    colour += mix(TREE, vec3(.7, .3, .9), clamp(up / 60., 0., 1.)) * (.55 - row * .12) * bands(glow, 6.);
  }
  colour = disc(colour, p, vec2(44. + mod(shift, 40.), 30), 11., vec3(.93, .96, 1));
  for (float row = 0.; row < 3.; row++) {
    if (row > 1. && p.y > 246.) colour = mix(HILL, TREE, .3 * step(.72, noise(vec2(x / 14., p.y))));
    float along = x + row * 97., size = 104. - row * 26., cell = floor(along / size);
    float across = along - (cell + .5) * size, tall = (120. - row * 44.) * (.55 + .45 * hash(vec2(cell, row)));
    float down = p.y - 246. - row * 6. + tall;
    if (down < abs(across) * (1.25 + row * .2) + 7. * wave(along / 6., row) || down > tall + 4.) continue;
    bool lit = across < (wave(down / 10., cell) - .5) * down * .7;
    colour = haze(mix(ROCK, PEAK, (lit ? .8 : .2) - .18 * step(.55, noise(vec2(across / (down + 9.) * 6., cell)))), p.y - 20., row);
  }`;

const foundry = /* glsl */ `
  colour = disc(colour, p, vec2(60. + mod(shift, 50.), 84), 20., vec3(1, .72, .45));
  float smog = fbm(vec2(x / 70., p.y / 20.)) + speckle * .03;
  if (p.y < 170.) colour = mix(colour, ROCK, .5 * bands((smog - .45) * 4., 3.));
  vec2 hub = vec2(mod(x, 380.) - 190., p.y - 196.);
  float turn = atan(hub.y, hub.x == 0. ? 1e-9 : hub.x), rim = length(hub);
  if (rim < 46. + 7. * step(0., sin(turn * 14.)) && (rim > 36. || rim < 10. || abs(sin(turn * 3.)) * rim < 10.)) colour = haze(ROCK, p.y, 0.);
  for (float row = 0.; row < 3.; row++) {
    float along = x + row * 83., size = 34. + row * 12., cell = floor(along / size), across = along - cell * size;
    float luck = hash(vec2(cell, row)), roof = 178. + row * 28. + 30. * luck - (luck > .5 ? mod(across, 11.) * .6 : 0.);
    float mouth = roof - 34. - 56. * hash(vec2(cell, row + 5.)), aside = across - 12., up = mouth - p.y;
    bool stack = luck < .5;
    if (stack && up > 0. && up < 46. && abs(aside - up * .22) < (2. + up * .2) * (.4 + 1.2 * noise(vec2(along, p.y) / 5.)))
      colour = mix(colour, vec3(.8, .7, .76), .4 * bands(1.2 - up / 46., 3.));
    if (stack && up <= 0. && abs(aside) < 3. + row * .6 - up * .02)
      colour = haze((mod(-up, 16.) < 4. ? TREE : HILL) * (aside < 0. ? 1.2 : .9), p.y - 20., row);
    if (p.y < roof) continue;
    bool window = mod(across, 6.) > 3. && mod(p.y, 8.) < 3. && p.y > roof + 7. && hash(floor(vec2(along / 6., p.y / 8.))) < .3;
    colour = haze(window ? PEAK : HILL * (across < 2. ? 1.3 : .85 + .25 * luck), p.y - 20., row);
  }`;

/** The tones are the zenith, the haze, rock, what catches the light, nearer land, and an accent. */
export const BACKDROPS: Record<Landscape, { tones: number[]; shader: string; cloudTint: number }> = {
  canyon: {
    tones: [0x5a4aa8, 0xffb878, 0xb4526a, 0xffd9b0, 0xa8483c, 0x94a55c],
    shader: shaderOf(canyon),
    cloudTint: 0xffc4b0,
  },
  jungle: {
    tones: [0x2fa8b8, 0xd8f4c8, 0x6c8c88, 0xf4fff4, 0x3c9a5c, 0x1f7a50],
    shader: shaderOf(jungle),
    cloudTint: 0xeefff0,
  },
  glacier: {
    tones: [0x0e1440, 0x4c78b8, 0x4060a8, 0xe0f6ff, 0x284a8c, 0x40f0a8],
    shader: shaderOf(glacier),
    cloudTint: 0x4a62a8,
  },
  foundry: {
    tones: [0x2c2048, 0xd8785c, 0x584068, 0xffc860, 0x443458, 0xa84858],
    shader: shaderOf(foundry),
    cloudTint: 0x8c6480,
  },
};
