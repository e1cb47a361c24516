import { length } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { type AtlasFrame, drawFrame } from '../../../../render/pixels/frames.ts';
import { paint, pixelAt } from '../../../../render/pixels/picture.ts';
import { type BarrelKind, POWER_UP_SIZE, type PowerUp, type PowerUpKind } from '../../level/types.ts';
import { ink, picture, rgb, sprite } from './palette.ts';

export const BARRELS: Record<BarrelKind, AtlasFrame> = {
  tnt: sprite(`
    ..uuuuutttss..  .uvuutttttssr.  .454433332221.  tuvuttttttssrr  tuvuttttttssrr
    wWWWWWWWWWWwwe  wKKKWKWWKWKKKe  wWKWWKKWKWWKwe  wWKWWKKKKWWKwe  wWKWWKWKKWWKwe
    wWKWWKWWKWWKwe  ewwwwwwwwwweed  tuvuttttttssrr  tuuuttttttssrr  tuutttttttssrr
    .454433332221.  .tuttttttssrr.  .tuttttttssrr.  ..ssssssrrrr..`),
  plain: sprite(`
    ...eeddddcb...  ..dedcddbcbb..  .dedcdddbccba.  .BCWCBBBBAAA1.  .AAAAAAA11111.
    cdecddddbccbba  cdecddddbccbba  dedcdddcbccbba  dedcddddbccbba  dedcdcddbcbbba
    dedcdcddbccbba  cddcddddbccbba  cdecddddbccbba  .BCWCBBBBAAA1.  .AAAAAAA11111.
    .cddcdddbccba.  .cddcddcbcbba.  ..cdbcccbcba..  ...bbbbbaaa...`),
};

/** An emblem on a round medal. */
function medal(rim: string, emblem: string): AtlasFrame {
  const art = picture(emblem);
  return sprite(
    paint(15, 15, (x, y) => {
      const reach = length(x - 7, y - 7);
      if (reach > 7.6) return 0;
      if (reach > 5.9) return ink(rim[x + y < 10 ? 0 : x + y < 18 ? 1 : 2]);
      return pixelAt(art, x - 3, y - 3) || ink('n');
    }),
  );
}

export const MEDALS: Record<PowerUpKind, AtlasFrame> = {
  explosive: medal(
    'vut',
    '....u.... .u..v..u. ..uvwvu.. ..vwWwv.. uvwWWWwvu ..vwWwv.. ..uvwvu.. .u..v..u. ....u....',
  ),
  rapid: medal(
    'wvu',
    '.....WWv. ....Wwv.. ...Wwv... ..Wwwwwv. .vvvwwv.. ....wv... ...wv.... ..wv..... ..v......',
  ),
  shield: medal(
    'Wqp',
    '....W.... .WWWqqpp. .WqqWppp. .WqWWWpp. .WqqWppp. .qqqWppp. ..qqqpp.. ...qpp... ....p....',
  ),
};
export const POWER_UP_TINTS = { explosive: rgb('u'), rapid: rgb('w'), shield: rgb('q') };

const BALLOON = sprite(`
  ..mmmll..  .mWWmllk.  mWWmlllkk  mmmllllkj  mlllllkkj  .llllkkj.  ..kkkjj..  ...kjj...  ....j....`);
const BOB = [0, -1, -2, -1];

/** It hangs from a balloon. `step` counts frames of animation. */
export function drawPowerUp(batch: Batch, { kind, x, y }: PowerUp, step: number): void {
  const middle = y - POWER_UP_SIZE.height / 2 + BOB[(step >> 1) & 3];
  batch.glow(x, middle, 20).tint(POWER_UP_TINTS[kind], 0.8);
  batch.box(x, middle - 10, 1, 6).tint(rgb('K'));
  drawFrame(batch, BALLOON, x, middle - 17);
  drawFrame(batch, MEDALS[kind], x, middle);
}
