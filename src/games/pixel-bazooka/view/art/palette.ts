import { Atlas } from '../../../../render/pixels/atlas.ts';
import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { fromText, outlined, paint, type Picture } from '../../../../render/pixels/picture.ts';

/** Each ramp runs from shadow to light, and a picture's text names its colours by these characters. */
const RAMPS: [keys: string, ...colours: number[]][] = [
  ['.KW', 0, 0x14101f, 0xffffff],
  ['12345', 0x3a3c52, 0x5d6279, 0x858ba0, 0xa9afbf, 0xd3d7e0], // stone
  ['abcde', 0x4a2618, 0x7a4424, 0xa96a34, 0xd19650, 0xf0c682], // wood
  ['fghi', 0x35201c, 0x573422, 0x74482a, 0x946238], // soil
  ['jklm', 0x1f6135, 0x34963c, 0x62c444, 0xb0e85a], // grass
  ['nopq', 0x1b2f7a, 0x2458c8, 0x2f93f0, 0x7fe3ff], // blue
  ['rstuvw', 0x6e1424, 0xb81f2d, 0xee3b32, 0xff8428, 0xffc637, 0xfff3a0], // fire
  ['xyz', 0xb8683f, 0xeba06c, 0xffd2a0], // skin
  ['ABC', 0x55688a, 0x97abc6, 0xd5e3f0], // silver
  ['DEF', 0x2e4426, 0x56733a, 0x93b058], // olive
];

const KEYS = RAMPS.map(([keys]) => keys).join('');
export const PALETTE = RAMPS.flatMap(([, ...colours]) => colours);

/** The index of a colour's character. */
export const ink = (key: string): number => KEYS.indexOf(key);
export const ramp = (keys: string): number[] => keys.split('').map(ink);
/** The same colour as a tint. */
export const rgb = (key: string): number => PALETTE[ink(key)];

export const BLACK = rgb('K');
export const WHITE = rgb('W');

export const atlas = new Atlas(PALETTE, 256);

export const picture = (text: string): Picture => fromText(text, KEYS);

/** Adds a picture without an outline, from the colour of each pixel. */
export const texture = (...args: Parameters<typeof paint>): AtlasFrame =>
  atlas.addOnUse(() => paint(...args));

/** What each sprite was made from, for buttons that show it outside the canvas. */
export const sources = new Map<AtlasFrame, Picture>();

/** Adds a picture with the black outline that everything in play has. */
export function sprite(source: string | Picture): AtlasFrame {
  const art = outlined(typeof source === 'string' ? picture(source) : source, ink('K'));
  const frame = atlas.add(art);
  sources.set(frame, art);
  return frame;
}

/** A steady scatter from 0 to 1, for texture. */
export function grain(x: number, y: number): number {
  const bits = Math.imul(x + 31, 0x9e3779b9) ^ Math.imul(y + 17, 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 15), 0x21f0aaad) >>> 12) / 0x100000;
}
