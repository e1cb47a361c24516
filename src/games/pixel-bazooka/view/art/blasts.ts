import { length } from '../../../../core/maths.ts';
import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { dither, shade } from '../../../../render/pixels/picture.ts';
import type { Projectile } from '../../rules/state.ts';
import { ramp, sprite, texture } from './palette.ts';

const RADII = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18];
export const LARGEST_PUFF = 18;

/** A billow for each whole radius. Each is painted at its own size, so that all pixels stay alike. */
function billows(keys: string): AtlasFrame[] {
  const colours = ramp(keys);
  const frames = RADII.map((radius) =>
    texture(radius * 2, radius * 2, (x, y) => {
      const dx = (x + 0.5) / radius - 1;
      const dy = (y + 0.5) / radius - 1;
      const edge = radius < 5 ? 1 : 0.84 + 0.16 * Math.abs(Math.sin(Math.atan2(dy, dx) * 3.5 + radius));
      const light = 1.22 - (length(dx + 0.2, dy + 0.26) / edge) ** 1.6;
      return length(dx, dy) > edge ? 0 : shade(colours, light, 0.2 + dither(x, y) * 0.3);
    }),
  );
  return Array.from(
    { length: LARGEST_PUFF + 1 },
    (_, radius) => frames[RADII.findLastIndex((each) => each <= (radius || 1))],
  );
}

/** From white heat to embers. */
export const FIRE = ['vwWW', 'uvwW', 'tuvw', 'rstu', '1rs2'].map(billows);
/** Pale, to be tinted as smoke or dust. */
export const PUFFS = billows('445W');

/** The frontier adds its own materials. */
export const RUBBLE: Record<string, AtlasFrame[]> = {
  stone: ['5554. 54433 43332 .3222', '.55 543 432', '55544 43332', '54 32'].map(sprite),
  wood: ['eeeedd. .cccbbb', 'eed.. dccbb', 'eeeeeedd', 'ed cb'].map(sprite),
  soil: ['.ii ihh hg.', 'ih hg', 'mll lkk ihg'].map(sprite),
  tnt: ['uutt. .tssr', 'ut ts ts sr', '4432'].map(sprite),
  sand: ['eed dcc', 'ed'].map(sprite),
};

const missile = (nose: string): AtlasFrame =>
  sprite(
    'ts.......... .s5WWW54@@#. .24444332##% .r222221%%.. sr..........'.replace(
      /[@#%]/g,
      (key) => nose['@#%'.indexOf(key)],
    ),
  );

/** Each flies to the right. */
export const SHOTS: Record<Projectile['kind'], AtlasFrame> = {
  missile: missile('uts'),
  heavy: missile('Wvu'),
  slingshot: sprite('.wv. wvut vutt .ts.'),
  bow: sprite('tt........W. .teeeeeeeCWW tt........B.'),
  gun: sprite('tuvwwWW tuuvvww'),
};
export const FLAMES = ['..uvv tuvwW ..uvv', '...uv .uwWW ...uv'].map((text) => sprite(text));
