import type { Theme } from '../../../core/settings.ts';
import type { Backdrop } from '../../../render/backdrop.ts';

// The HUD's text lies straight on these, so no part of one may come within 4.5:1 of it.

export interface PanelTrim {
  rim: number;
  /** The shadow that the board casts, or its glow. */
  shadow: number;
  /** From 0 to 1: how strongly the grain shows on the board. */
  grain: number;
}

/** What surrounds the cells. */
export type Scenery = Backdrop & PanelTrim;

const scenery = (rim: number, shadow: number, grain: number, body: string): Scenery => ({
  rim,
  shadow,
  grain,
  glsl: /* glsl */ `vec3 scenery(vec2 p) {${body}}`,
});

// A sky with two soft lights and a few pale discs, over ranks of misty hills.
const hills = (tones: string): string => /* glsl */ `
  vec3 ${tones}, colour = mix(sky, warm, 1. - smoothstep(0., 1.1, length(p - vec2(.55, -.4))));
  colour = mix(colour, cool, 1. - smoothstep(0., 1., length(p + vec2(.65, .5))));
  for (float i = 0.; i < 4.; i++) {
    vec2 spot = p * (2. + i) + i * .37;
    float depth = p.y - .05 - i * .16 - .07 * sin(p.x * (2.6 + i * .5) + i * 2.3) - .06 * noise(vec2(p.x * 3., i));
    colour += .022 * step(.8, hash(spot + i * 9.)) * (1. - smoothstep(.27, .3, length(fract(spot) - .5)));
    colour = mix(colour, mix(cool, hill, .4 + i * .2 - min(depth, .5)), .7 * smoothstep(0., .006, depth));
  }
  return colour;`;

const day = hills(
  'sky = vec3(.96, .97, 1), warm = vec3(1, .92, .82), cool = vec3(.82, .9, 1), hill = vec3(.66, .78, .98)',
);
const night = hills(
  'sky = vec3(.04, .05, .13), warm = vec3(.19, .12, .32), cool = vec3(.06, .16, .3), hill = vec3(.02, .02, .08)',
);

// A lit grid runs to a range of peaks with a glowing crest.
const horizon = /* glsl */ `
  float depth = p.y - .1, crest = -depth - abs(p.x) * .36 * fbm(vec2(p.x * 5., 3));
  vec2 ground = vec2(p.x * 3., 1.4) / (abs(depth) + .08), line = abs(fract(ground) - .5) / max(fwidth(ground), 1e-6);
  vec3 light = mix(vec3(.1, .25, 1), vec3(1, .1, .7), smoothstep(-.7, .5, p.x - depth * .4));
  float glow = .5 * exp(-abs(depth) * 9.);
  if (depth > 0.) glow += (exp(-min(line.x, line.y) * .9) * .6 + exp(-min(line.x, line.y) * .15) * .2) * min(1., depth * 9.);
  else glow += .5 * exp(-abs(crest) * 200.) + step(0., crest) * (.6 * exp(-crest * 1.6) * fbm(p * vec2(2, 7)) + .7 * step(.998, hash(p * 300.)));
  return min(vec3(.03, .01, .09) + light * glow, vec3(.68, .17, .8));`;

// Staggered planks of oak. Each is cut at its own slant through the rings, and has its own tone.
const planks = /* glsl */ `
  float row = floor(p.y * 4.5), along = p.x * .6 + hash(vec2(row, 3)), tone = hash(vec2(along, row));
  vec2 spot = p + tone * 9., seam = (.5 - abs(fract(vec2(along, p.y * 4.5)) - .5)) / vec2(.6, 4.5);
  float rings = fract(p.y * 22. + 9. * noise(spot * vec2(.9, 6)) + .5 * fbm(spot * vec2(7, 40)));
  float depth = .3 * rings * (1. - smoothstep(.75, 1., rings)) + .42 * fbm(spot * vec2(4, 130)) + .26 * tone + .12 * length(p) - .15;
  return mix(vec3(.96, .82, .6), vec3(.75, .54, .32), min(1., depth + (1. - smoothstep(.001, .005, min(seam.x, seam.y)))));`;

export const SCENERY: Record<Theme, Scenery> = {
  light: scenery(0xc9dcf6, 0x5580c4, 0, day),
  dark: scenery(0x39447a, 0x01020a, 0, night),
  neon: scenery(0x2ff3e0, 0x1f9dff, 0, horizon),
  wooden: scenery(0x54300f, 0x3a1c04, 1, planks),
};
