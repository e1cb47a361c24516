import { length } from '../../../../../core/maths.ts';
import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import {
  dither,
  fromText,
  outlined,
  paint,
  type Picture,
  pixelAt,
  shade,
} from '../../../../../render/pixels/picture.ts';
import { atlas, BLUE, CYAN, OUTLINE, RED, WHITE } from '../../../view/art/palette.ts';
import { paintRock } from '../../../view/art/rocks.ts';
import { BLAST_RADIUS } from '../../rules/paths.ts';
import type { Pickup } from '../../rules/state.ts';
import { DARK_GREEN, FIRE, FLESH, GREEN, ICE, IRON, LIME } from './colours.ts';
import {
  addOutlined,
  animation,
  paintBall,
  paintCentred,
  paintCobbles,
  paintJelly,
  paintStalker,
  paintTail,
  paintWell,
} from './painters.ts';

const outlinedOnUse = (picture: () => Picture): AtlasFrame =>
  atlas.addOnUse(() => outlined(picture(), OUTLINE));
const sprite = (text: string): AtlasFrame => addOutlined(fromText(text));

/** A sign in a ring, which sets a pickup apart from every hazard. */
function badge(text: string): AtlasFrame {
  const sign = fromText(text);
  return addOutlined(
    paintCentred(17, 17, (x, y) => {
      const out = length(x, y);
      if (out > 7.2) return out > 8.6 ? 0 : x + y < 0 ? LIME : GREEN;
      return pixelAt(sign, x + (sign.width >> 1), y + (sign.height >> 1)) || DARK_GREEN;
    }),
  );
}

const HEART = '.44.44. 4944444 4444444 444444j .4444j. ..44j.. ...j...';

export const HULL = sprite(HEART);
export const LOST_HULL = sprite('.kk.kk. k..k..k k.....k k.....k .k...k. ..k.k.. ...k...');
export const STAR_PICTURE = fromText('...e... ...e... eee5555 .e5555. ..555.. .55.58. .5...8.');
export const STAR = addOutlined(STAR_PICTURE);
export const GEM_PICTURE = fromText('...9... ..9ih.. .9iihh. iiiihhg .hhhgg. .hhhgg. ..hhg.. ...g...');

export const PICKUP_FRAMES: Record<Pickup, AtlasFrame> = {
  gem: addOutlined(GEM_PICTURE),
  shield: badge('9999777 9777776 9777776 9777776 9777776 .77776. .77776. ..776.. ...6...'),
  ram: badge('....eee ...eee. ..eee.. .ee5555 5555558 ...558. ..558.. .558... .58....'),
  repair: badge(HEART.replaceAll('4', '9').replaceAll('j', 'd')),
};

export const WARNING = sprite(`
  ....5....
  ...555...
  ...515...
  ..55155..
  ..55155..
  .5555555.
  .5551555.
  888888888`);

export const CHEVRON = atlas.add(fromText('99... .99.. ..99. ...99 ..99. .99.. 99...'));

export const ICE_PICTURE = paintCentred(19, 19, (x, y) => {
  if (Math.abs(x) > 8 || Math.abs(y) > 9.5 - Math.abs(x) / 2) return 0;
  if (x === Math.abs(((y + 12) % 6) - 3) - 1) return OUTLINE;
  const top = y < -Math.abs(x) / 2;
  return x + y === -7 || x + y === -9 ? WHITE : top ? (x < 0 ? WHITE : CYAN) : x < 0 ? CYAN : BLUE;
});
export const ICE_BLOCK = addOutlined(ICE_PICTURE);
export const ICE_HALVES = animation(8, (angle) => outlinedOnUse(() => paintRock(1, angle, ICE)));
export const COMET = outlinedOnUse(() => paintBall(6, ICE));
export const COMET_TAILS = animation(2, (phase) => atlas.addOnUse(() => paintTail(13, 56, phase)));
export const SHARD = sprite(
  '...9... ..997.. ..997.. .99776. .99776. 9997766 .97766. .77766. ..766.. ..766.. ...6...',
);

/** Its lamp off, and on. */
export const MINE_PICTURES = ['j', 'e'].map((lamp) =>
  fromText(
    `......4......
     ......d......
     ..4.ddddk.4..
     ...d9ddkkk...
     ..d9ddkkkk2..
     ..ddd444kk2..
     4dddk4*4kk2k4
     ..dkk444k22..
     ..kkkkkk222..
     ...kkkk222...
     ..4.22222.4..
     ......k......
     ......4......`.replace('*', lamp),
  ),
);
export const MINES = MINE_PICTURES.map(addOutlined);
/** A little wider than the blast, since a wing tip can be inside that and live. */
const RING = BLAST_RADIUS + 1;
export const BLAST_RING = atlas.addOnUse(() =>
  paintCentred(2 * RING + 1, 2 * RING + 1, (x, y, nudge) => {
    const out = length(x, y);
    if (out > RING + 0.5) return 0;
    return (out > RING - 1 ? Math.sin(Math.atan2(y, x) * 14) > -0.4 : nudge < 0.1) ? RED : 0;
  }),
);
export const BLASTS = animation(3, (phase) =>
  atlas.addOnUse(() =>
    paintCentred(2 * RING + 3, 2 * RING + 3, (x, y, nudge) => {
      const out = length(x, y) / RING + 0.05 * Math.sin(Math.atan2(y, x) * 9 + phase);
      return out > 1
        ? 0
        : shade(FIRE, 1.05 - 0.8 * out * out + 0.14 * Math.sin(x / 2 + phase) * Math.sin(y / 2), nudge);
    }),
  ),
);

export const PYLON = sprite('..ddk.. .d9dkk. d9d4kk2 dd4e4k2 dkk4k22 .kkk22. ..k22..');
export const BEAM = atlas.add(fromText('.j44j... 44994444 99999999 44444499 .....j44'));
export const BOLT = outlinedOnUse(() =>
  paintCentred(9, 9, (x, y) => (length(x, y) > 4.6 ? 0 : shade(FIRE, 1.25 - length(x, y) / 4.2))),
);

/** These repeat without a seam. */
export const FLAME = atlas.addOnUse(() =>
  paint(24, 48, (x, y) => {
    const across = (x * Math.PI) / 12;
    const down = (y * Math.PI) / 24;
    const heat =
      0.66 + 0.2 * Math.sin(2 * across + 1.4 * Math.sin(down)) + 0.14 * Math.sin(across - down * 2);
    return shade(FIRE, heat, dither(x, y));
  }),
);
export const STRIPES = atlas.addOnUse(() => paint(8, 8, (x, y) => ((x + y) % 8 < 2 ? WHITE : 0)));
export const CLIFF = atlas.addOnUse(() => paintCobbles(64));

export const JELLIES = animation(4, (phase) => outlinedOnUse(() => paintJelly(8, phase)));
/** Asleep, and watching. */
export const STALKERS = [false, true].map((open) => outlinedOnUse(() => paintStalker(open)));
export const TENTACLE = outlinedOnUse(() => paintBall(5, FLESH));
export const MOON = outlinedOnUse(() => paintRock(0, 1, IRON));
export const WELLS = animation(6, (phase) => atlas.addOnUse(() => paintWell(phase)));

export const BUBBLE = atlas.addOnUse(() =>
  paintCentred(31, 31, (x, y, nudge) => {
    const out = length(x, y);
    if (out > 15.5) return 0;
    return out > 14.2 ? (x + y < -10 ? WHITE : CYAN) : out - 9 > nudge * 7 ? BLUE : 0;
  }),
);
/** The shock wave in front of a ramming ship. */
export const BOW_WAVES = animation(2, (phase) =>
  atlas.addOnUse(() =>
    paintCentred(29, 30, (x, y, nudge) => {
      const depth = y + 14.5 - (x * x) / 9;
      const heat = 1 - depth / (7 + 2 * Math.sin(x * 2 + phase));
      return depth < 0 || heat < 0 ? 0 : shade(FIRE, heat + 0.15, nudge);
    }),
  ),
);
