import { tierOf } from '../../rules/state.ts';

export const WHITE = 0xffffff;
/** Numbers are written in this. No ball is darker behind its number than its own colour. */
export const INK = 0x16031f;
export const NEON = 0xb45cff;
export const MINT = 0x3dffd8;
export const GOLD = 0xffd75e;
export const ALARM = 0xff3d6e;
export const ALARM_TEXT = 0xff8fab;
export const SILK = 0xcdbcff;
export const STEEL = 0xa9bdff;
export const CRYSTAL = 0xff6ee6;

/** From 2 upward, round the spectrum. Past the last they begin again. */
export const BALL_COLOURS = [
  0xff4050, 0xff8f1f, 0xffe135, 0x5fe83c, 0x14e0c8, 0x3d9bff, 0xb072ff, 0xff5fd2, 0xc9d6ff, 0xc8a06a,
  0xfff3c4,
];

export const colourOf = (value: number): number => BALL_COLOURS[tierOf(value) % BALL_COLOURS.length];
