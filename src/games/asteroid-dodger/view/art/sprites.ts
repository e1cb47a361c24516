import { length } from '../../../../core/maths.ts';
import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { dither, fromText, outlined, paint, shade } from '../../../../render/pixels/picture.ts';
import { pixelFont } from './font.ts';
import { atlas, GOLD, MAGENTA, ORANGE, OUTLINE, PURPLE, RED, SHADOW, WHITE, YELLOW } from './palette.ts';

const plain = (text: string): AtlasFrame => atlas.add(fromText(text));
const outlinedSprite = (text: string): AtlasFrame => atlas.add(outlined(fromText(text), OUTLINE));

export const SHIP_PICTURE = fromText(`
  ......99......
  ......9d......
  .....99dd.....
  .....997d.....
  .....9776.....
  ....69766d....
  4...6966d3...4
  4..7699dd66..4
  9.76699dd666.d
  976669944d666d
  96666d9dd3663d
  9663d9dddd333d
  d3..dd55d3..3d
  .....8ee8.....`);
export const SHIP = atlas.add(outlined(SHIP_PICTURE, OUTLINE));

export const FLAME_PICTURES = [
  fromText('.5ee5. .85e8. .8558. ..88.. ..48.. ...4.. ...... ...... ......'),
  fromText('5e99e5 8e99e8 .5ee5. .85e8. .8558. ..58.. ..88.. ..4... ..4...'),
];
export const FLAMES = FLAME_PICTURES.map((flame) => atlas.add(flame));

export const PLUS_ONE = outlinedSprite('.....e. .e..ee. 555..5. .5...5. ....888');

export const ARROW = outlinedSprite(`
  ...99..99
  ..97..97.
  .97..97..
  77..77...
  .76..76..
  ..76..76.
  ...66..66`);

export const HAND = outlinedSprite(`
  ...99.......
  ...99.......
  ...99.......
  ...99d99....
  ...99d99d99.
  99.99d99d99d
  99d99999999d
  .9999999999d
  ..999999999d
  ..99999999d.
  ...999999d..
  ...6666666..
  ...7777776..`);

export const TWINKLE = plain('..6.. ..7.. 67976 ..7.. ..6..');

/** One length of the line of beacons at each side of the field. */
export const RAIL = plain('6 6 6 7 7 9 . . 6 . 6 . 6 . 6 .');

/** The fire behind a meteor. It tapers upward. */
export const TAILS = [0, 2].map((phase) =>
  atlas.addOnUse(() =>
    paint(14, 34, (x, y) => {
      const heat = y / 30 - Math.abs(x - 6.5) / 7.5 + Math.sin(x * 2.4 + phase) / 9;
      return shade([0, MAGENTA, RED, ORANGE, GOLD, YELLOW], heat * 1.3, dither(x, y + phase));
    }),
  ),
);

/** A white burst, a fireball, and smoke that thins from the middle. */
export const EXPLOSION = [0, 1, 2, 3, 4, 5].map((step) =>
  atlas.addOnUse(() =>
    paint(48, 48, (x, y) => {
      const billow = Math.sin(x * 0.55 + step) * Math.sin(y * 0.5 - step) * 0.14;
      const out = length(x - 23.5, y - 23.5) / (9 + 5.3 * Math.sqrt(step)) + billow;
      if (out > 1 || out < (step - 2.5) * 0.3) return 0;
      const heat = 1.35 - step * 0.15 - out * 0.6;
      return shade([SHADOW, PURPLE, RED, ORANGE, GOLD, YELLOW, WHITE], heat, dither(x, y));
    }),
  ),
);

const textFrames = new Map<string, AtlasFrame>();

/** Painted the first time that it is wanted. At one scale, a text keeps the colours that it first had. */
export function textFrame(text: string, colours: number[], scale = 1): AtlasFrame {
  const key = `${text} ${scale}`;
  if (!textFrames.has(key))
    textFrames.set(key, atlas.add(outlined(pixelFont.picture(text, colours, scale), OUTLINE)));
  return textFrames.get(key)!;
}
