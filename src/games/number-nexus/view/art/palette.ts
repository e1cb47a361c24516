import { contrast, mixColour } from '../../../../render/colour.ts';
import { tierOf } from '../../rules/state.ts';

export const WHITE = 0xffffff;
export const NIGHT = 0x0a0e27;
export const GOLD = 0xffe082;
export const ICE = 0xb3ecff;

export interface Swatch {
  colour: number;
  /** The number's colour: white where that is legible, else a deep shade of the bubble's own. */
  ink: number;
  /** A brighter shade, for lines and sparks. */
  light: number;
}

const swatch = (colour: number): Swatch => ({
  colour,
  ink: contrast(colour, WHITE) >= 4.7 ? WHITE : mixColour(colour, 0x000008, 0.9),
  light: mixColour(colour, WHITE, 0.35),
});

/** From 2 to 2048. Higher bubbles keep the last colour, and are told apart by their moons. */
// prettier-ignore
const SCHEMES: Record<string, Swatch[]> = {
  cosmic: [0x4dd0e1, 0x42a5f5, 0x7e57c2, 0xab47bc, 0xec407a, 0xff7043, 0xffa726, 0xffeb3b, 0xfff176, 0xfff59d, 0xfff8c0].map(swatch),
  rainbow: [0xd32f3f, 0xff9433, 0xffe14d, 0x5fd068, 0x2fe0d0, 0x2468e0, 0x8a3fe0, 0xff7ac6, 0xc6f56b, 0xa8d8ff, 0xfff4fb].map(swatch),
  warm: [0xffe0a3, 0xffb340, 0xff7a3d, 0xd1342b, 0xad1457, 0xff8fa3, 0x9c4a1a, 0xffd028, 0x7f1d2d, 0xffc2a8, 0xfff6e0].map(swatch),
  cool: [0xa7f3d0, 0x34d399, 0x0f766e, 0x38bdf8, 0x2060df, 0xa5b4fc, 0x4338ca, 0x9be564, 0x1b7a3a, 0x67e8f9, 0xecfeff].map(swatch),
  mono: [0xf2f4f8, 0xc2c7d1, 0x969ca9, 0x626877, 0x414654, 0xdde1e8, 0xacb2be, 0x525866, 0x858b99, 0x323643, 0xffffff].map(swatch),
};

export function swatchOf(scheme: string, value: number): Swatch {
  const swatches = SCHEMES[scheme];
  return swatches[Math.min(tierOf(value), swatches.length) - 1];
}
