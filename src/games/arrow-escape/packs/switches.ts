import { mdiSwapHorizontal, mdiUndo } from '@mdi/js';
import type { PackLook } from '../../../board/pack-look.ts';
import { sceneryOf } from '../../../board/view/art/pattern-scenery.ts';
import { lessonMessages as m } from '../messages/lessons.ts';

// Railway tracks, laid in quarter circles.
const glsl = /* glsl */ `
  vec2 cell = floor(p * 3.5), spot = fract(p * 3.5) - .5;
  if (hash(cell) < .5) spot.x = -spot.x;
  vec2 spoke = spot - (spot.x + spot.y < 0. ? -.5 : .5);
  float aside = abs(length(spoke) - .5), rail = abs(aside - .075);
  float sleeper = max(aside - .135, (abs(fract(atan(abs(spoke.y), max(abs(spoke.x), 1e-6)) * 3.82) - .5) - .22) * .13);
  float tone = sleeper < 0. ? .95 : .1 + .35 * fbm(p * 3.) + .25 * (1. - smoothstep(.18, .2, aside));
  return vec3(tone, max(0., rail - .004) / 3.5, sleeper < 0. ? 1.57 : 0.);`;

export const look: PackLook = {
  scenery: sceneryOf({ glsl, hues: [0x22d08a, 0x2b9bf3] }),
  lessons: [m.switches1, m.switches2, m.switches3],
  help: [
    { icon: mdiSwapHorizontal, title: m.switchesTitle, text: m.switches },
    { icon: mdiUndo, title: m.orderTitle, text: m.order },
  ],
};
