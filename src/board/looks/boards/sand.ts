import { PALETTES } from '../../view/art/palette.ts';
import { boardStyle } from './board-style.ts';

/** Raked sand between borders of moss. */
export const look = boardStyle(
  {
    ...PALETTES.light,
    board: 0x6d8a52,
    cell: 0xf3e7cb,
    ink: 0x40341f,
    wall: 0x33302b,
    hint: 0xa85a00,
    neutral: 0x7d725c,
    panel: { rim: 0x4a4640, shadow: 0x2b2a1c, grain: 1 },
  },
  /* glsl */ `
  float furrow = sin(length(fract(spot / 2.6) - .5) * 104.) * max(0., 1. - pixel * 14.);
  return vec3(.05, .055, .07) * (furrow + .9 * noise(spot * 45.) - .2);`,
);
