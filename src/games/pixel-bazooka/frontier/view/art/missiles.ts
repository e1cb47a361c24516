import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import { sprite } from '../../../view/art/palette.ts';
import type { Warhead } from '../../rules/state.ts';

/** Each flies to the right. */
export const WARHEAD_SPRITES: Record<Warhead, AtlasFrame> = {
  cluster: sprite('lk....mlml.. .k5WWmlmlkm. .2444lklkmlk .j222kjkjkj. kj....jkjk..'),
  bomblet: sprite('.ml. mllk llkj .kj.'),
  drill: sprite('po....W...... .o5WWCWBW.... .2444BCACBWCW .n222ABAB.... on....A......'),
  fire: sprite('vu....uvu... .utttuvwwv.. .sssstuvwWw. .rrrrsuvwv.. ut....tuu...'),
  shell: sprite('..222.. .24321. 2453211 2332111 2221111 .11111. ..111..'),
};

export const BLAZES = [
  '...u... ..uv... ..uvu.. .uvwvu. .uvwwu. tuwWwvt .tvWvt.',
  '....u.. ....vu. .u.uvu. .uvwvu. tuwwvu. tvwWwut .tvWvt.',
  '.u..... .uv..u. .uvvuu. .uvwvu. .uwwvut tuwWwvt .tvWvt.',
].map((text) => sprite(text));
