import { PALETTES } from '../../view/art/palette.ts';
import { boardStyle } from './board-style.ts';

/** Green slate, wiped and ruled in chalk, in a wooden frame. */
export const look = boardStyle(
  {
    ...PALETTES.dark,
    board: 0x4c6b5c,
    cell: 0x1b3329,
    ink: 0xf4f7ee,
    wall: 0xfff3c9,
    neutral: 0x93ab9f,
    glow: 0.1,
    panel: { rim: 0xa8703a, shadow: 0x1a0f05, grain: 1 },
  },
  /* glsl */ `
  float smear = noise(mat2(.8, .6, -.6, .8) * spot * vec2(1.2, 5)) * noise(spot * 1.3);
  return -vec3(.13, .14, .13) * smear * (.55 + .6 * noise(spot * 38.));`,
);
