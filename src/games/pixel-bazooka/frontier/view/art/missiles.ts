import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import { shade } from '../../../../../render/pixels/picture.ts';
import { ramp, sprite, texture } from '../../../view/art/palette.ts';
import type { Warhead } from '../../rules/state.ts';

/** Each flies to the right. */
export const WARHEAD_SPRITES: Record<Warhead, AtlasFrame> = {
  cluster: sprite('lk....mlml.. .k5WWmlmlkm. .2444lklkmlk .j222kjkjkj. kj....jkjk..'),
  bomblet: sprite('.ml. mllk llkj .kj.'),
  drill: sprite('po....W...... .o5WWCWBW.... .2444BCACBWCW .n222ABAB.... on....A......'),
  fire: sprite('vu....uvu... .utttuvwwv.. .sssstuvwWw. .rrrrsuvwv.. ut....tuu...'),
  shell: sprite('..222.. .24321. 2453211 2332111 2221111 .11111. ..111..'),
};

const FLAME = ramp('stuvwW');

/** The frames of a tongue of flame that sways and flickers. */
export const BLAZES = [0, 1, 2, 3].map((frame) =>
  texture(13, 18, (x, y) => {
    const up = 1 - y / 17;
    const sway = 2.6 * up * Math.sin(up * 5 - (frame * Math.PI) / 2);
    const reach = 6.2 * Math.sin(Math.PI * (0.12 + 0.88 * up) ** 0.62) + 0.3;
    const heat = 1 - Math.abs(x - 6 - sway) / reach;
    return heat > 0 ? shade(FLAME, heat * (1.15 - up) + 0.1) : 0;
  }),
);
