import { PALETTES } from '../../view/art/palette.ts';
import { boardStyle } from './board-style.ts';

/** Panes of night sky, set in brass. */
export const look = boardStyle(
  {
    ...PALETTES.dark,
    board: 0x9a7434,
    cell: 0x12123a,
    wall: 0xffe2a0,
    glow: 0.55,
    panel: { rim: 0xf0cf82, shadow: 0x4a35c9, grain: 1 },
  },
  /* glsl */ `
  vec2 sky = spot * 5., within = fract(sky) - .25 - .5 * vec2(hash(sky + 3.), hash(sky + 17.));
  float star = step(.72, hash(sky)) * cover(length(within) / 5. - .004 - .012 * hash(sky + 41.));
  return -vec3(.6, .6, .55) * star - vec3(.13, .03, .16) * noise(spot * 1.4) * noise(spot * 3. + 5.) * 1.5;`,
);
