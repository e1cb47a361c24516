import { mdiMirrorRectangle } from '@mdi/js';
import type { PackLook } from '../../../board/pack-look.ts';
import { sceneryOf } from '../../../board/view/art/pattern-scenery.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

// Panes of glass, each cut along one diagonal.
const glsl = /* glsl */ `
  vec2 cell = floor(p * 4.5), spot = fract(p * 4.5) - .5, side = .5 - abs(spot);
  float slant = hash(cell) < .5 ? 1. : -1., across = (spot.x * slant + spot.y) * .707;
  float facet = hash(cell + (across < 0. ? 17. : 40.));
  float glint = (1. - smoothstep(.02, .035, abs(abs(across) - .2))) * step(.6, facet);
  float tone = .75 * facet + .4 * abs(across) - .35 * glint;
  return vec3(tone, min(min(side.x, side.y), abs(across)) / 4.5, sign(across) * slant * .785);`;

export const look: PackLook = {
  scenery: sceneryOf({ glsl, hues: [0x2fd0f0, 0x8a6cf5] }),
  lessons: [m.mirrors1, m.mirrors2, m.mirrors3],
  help: [{ icon: mdiMirrorRectangle, title: m.mirrorsTitle, text: m.mirrors }],
};
