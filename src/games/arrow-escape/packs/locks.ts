import { mdiKey } from '@mdi/js';
import type { PackLook } from '../../../board/pack-look.ts';
import { sceneryOf } from '../../../board/view/art/pattern-scenery.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

// A stone wall, with a keyhole in some of its stones.
const glsl = /* glsl */ `
  vec2 grid = p * vec2(3.6, 6);
  grid.x += .5 * floor(grid.y);
  vec2 spot = (fract(grid) - .5) / vec2(3.6, 6), beyond = abs(spot) - .5 / vec2(3.6, 6) + .022;
  float stone = .02 - length(max(beyond, 0.)) - min(max(beyond.x, beyond.y), 0.);
  float tone = .1 + .45 * hash(grid) + .25 * fbm(p * 14.) + spot.y * 1.2;
  if (stone < 0.) tone = .9;
  float slot = max(abs(spot.x) - .012 - .22 * spot.y, abs(spot.y - .016) - .032);
  float keyhole = hash(grid + 31.) < .7 ? 1. : min(length(spot + vec2(0, .02)) - .026, slot);
  return vec3(keyhole < 0. ? 1. : tone, min(abs(stone), abs(keyhole)), keyhole < 0. ? 1.57 : 0.);`;

export const look: PackLook = {
  scenery: sceneryOf({ glsl, hues: [0xffb52e, 0xf0607a] }),
  lessons: [m.locks1, m.locks2, m.locks3],
  help: [{ icon: mdiKey, title: m.locksTitle, text: m.locks }],
};
