import { Atlas } from '../../../../render/pixels/atlas.ts';

/** In text, a colour is its index as one digit or letter, and a dot is clear. */
export const PALETTE = [
  0, 0x0a0920, 0x1d1747, 0x4a2a86, 0xe8405e, 0xffc23c, 0x3a6df0, 0x6eeaf7, 0xff7a2e, 0xf7f5ff, 0x5a3640,
  0x9a654c, 0xdca876, 0x93a3cf, 0xfff3a0, 0xb0479f, 0x14695a, 0x2fcf7a, 0xc4fa7a, 0x7a1c3c, 0x4a5578,
];

export const OUTLINE = 1;
export const SHADOW = 2;
export const PURPLE = 3;
export const RED = 4;
export const GOLD = 5;
export const BLUE = 6;
export const CYAN = 7;
export const ORANGE = 8;
export const WHITE = 9;
export const ROCK_DARK = 10;
export const ROCK = 11;
export const ROCK_LIGHT = 12;
export const METAL = 13;
export const YELLOW = 14;
export const MAGENTA = 15;

export const atlas = new Atlas(PALETTE);
