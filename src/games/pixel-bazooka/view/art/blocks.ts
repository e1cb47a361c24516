import type { Batch } from '../../../../render/batch.ts';
import { type AtlasFrame, drawFrame, drawTiled, packPair } from '../../../../render/pixels/frames.ts';
import { paint, type Picture, pixelAt } from '../../../../render/pixels/picture.ts';
import type { Block, Wall } from '../../level/types.ts';
import { atlas, BLACK, grain, ink, picture, ramp, rgb, sprite, texture } from './palette.ts';

/** Where a thing is drawn: its centre, and its turn about that. */
export interface Transform {
  x: number;
  y: number;
  angle: number;
}

const STONE = ramp('12345');
const WOOD = ramp('abcde');

const BRICKS = texture(64, 32, (x, y) => {
  const shifted = (x + (y & 8)) & 63;
  const across = shifted & 15;
  const down = y & 7;
  const tone = grain(shifted >> 4, y >> 3) < 0.4 ? 2 : 3;
  if (across === 15 || down === 7) return STONE[0];
  if (!down || !across) return STONE[tone + 1];
  const pitted = grain(x >> 1, y) < 0.09 || (down === 5 && across > 10);
  return STONE[across === 14 || down === 6 || pitted ? tone - 1 : tone];
});

function plank(along: number, across: number): number {
  const line = across & 7;
  const place = (along + (across >> 3) * 19) & 31;
  if (line === 7) return WOOD[0];
  if (!line || line === 6) return WOOD[line ? 1 : 4];
  if (place === 3 && (line === 2 || line === 4)) return WOOD[0];
  return WOOD[line === 5 || grain((along + line * 5) >> 3, across) < 0.3 ? 2 : 3];
}

const BEAMS = texture(64, 32, plank);
const POSTS = texture(32, 64, (x, y) => plank(y, x));
/** By material: the texture of a block that lies, and of one that stands. The frontier adds its own. */
export const FILLS: Record<string, AtlasFrame[] | undefined> = {
  stone: [BRICKS, BRICKS],
  wood: [BEAMS, POSTS],
};
const BOLT = sprite('WCCB CAKB CKKA BAAA');

const FISSURE = picture(`
  ...K............ ...K.......K.... ....K.....K..... ....KK...KK..... ...K..KKK.......
  ..K.....K....... KK......K......K .........K....K. .........KK.KK.. ........K..K....
  ..K....K....K... ...K.KK.....K... ....K........K.. ....K........... ...K............ ...K............`);
/** The light catches a crack's lower lip. */
const cracks = (shows: (x: number, y: number) => boolean): Picture =>
  paint(16, 16, (x, y) => {
    if (!shows(x, y)) return 0;
    return pixelAt(FISSURE, x, y) || (pixelAt(FISSURE, x - 1, y) ? ink('5') : 0);
  });
const CRACKS = [cracks((x, y) => x + y < 13), cracks(() => true)].map((each) => atlas.add(each));

const LINE = atlas.add(picture('K'));
const DAYLIGHT = atlas.add(picture('W'));
/** The corners that round a window into an arch. */
const SPANDRELS = ['4443K 43KK. 3K... 3K... K....', 'K3332 .KK32 ...K2 ...K2 ....K'].map((text) =>
  atlas.add(picture(text)),
);

/** `variety` chooses its patch of the texture. `wear` is 0 for a sound block, 1 for a cracked one and 2 for one about to crumble. */
export function drawBlock(
  batch: Batch,
  block: Omit<Block, 'x' | 'y'>,
  at: Transform,
  variety: number,
  wear = 0,
): void {
  const { width, height, material, form } = block;
  const [cos, sin] = [Math.cos(at.angle), Math.sin(at.angle)];
  const fills = FILLS[material];
  // A machine has no texture: its mode draws it.
  if (!fills) return;
  const fill = fills[Number(height > width)];

  /** Draws a rectangle of the block, measured in whole pixels from its top left corner. */
  function part(frame: AtlasFrame, x: number, y: number, w: number, h: number, from = 0): Batch {
    const [dx, dy] = [x + (w - width) / 2, y + (h - height) / 2];
    return drawTiled(batch, frame, at.x + dx * cos - dy * sin, at.y + dx * sin + dy * cos, w, h, from).rotate(
      at.angle,
    );
  }

  /** The outline lies outside on the top and left, and inside on the others, so that neighbours share one. */
  function slab(x: number, y: number, w: number, h: number): void {
    part(fill, x, y, w, h, packPair((variety * 24) & 56, (variety * 8) & 24));
    part(LINE, x - 1, y - 1, w + 1, 1);
    part(LINE, x - 1, y + h - 1, w + 1, 1);
    part(LINE, x - 1, y, 1, h);
    part(LINE, x + w - 1, y, 1, h);
  }

  if (form === 'window') {
    part(DAYLIGHT, 0, 0, width, height).tint(0xb4dcfa, 0.7);
    slab(0, 0, 2, height);
    slab(width - 2, 0, 2, height);
    if (width >= 16 && material === 'stone') {
      part(SPANDRELS[0], 1, 3, 5, 5);
      part(SPANDRELS[1], width - 7, 3, 5, 5);
    }
    slab(-1, 0, width + 2, 4);
    slab(-1, height - 3, width + 2, 3);
    return;
  }
  slab(0, 0, width, height);
  if (wear) part(CRACKS[wear - 1], 0, 0, width - 1, height - 1, packPair((variety * 4) & 12, 0));
  if (form !== 'fixed') return;
  part(BOLT, 1, 1, 6, 6);
  part(BOLT, width - 8, height - 7, 6, 6);
}

const BANNER = sprite(`
  cddddddcb .ttttsss. .tuttsss. .ttvvvss. .tvKvKvs. .tvvvvvs. .ttvsvss. .ttttsss. .ttttsss. .tts.sss. .ts...ss. .t.....s.`);
const TORCHES = ['..u.. ..vu. .uwv. uvWvu', '.u... .vu.. .vwu. uwWvu', '...u. ..uv. .uwvu uvWwu'].map(
  (flame) => sprite(`${flame} 43321 .3b1. ..c.. ..b..`),
);
const TORCHLIGHT = rgb('u');

/** The far wall of a room, in the shade of its roof. `step` counts frames of animation. */
export function drawWall(batch: Batch, { x, y, width, height, material }: Wall, step = 0): void {
  const middle = x + width / 2;
  const shade = material === 'wood' ? 0x8c7678 : 0x8889a6;
  drawTiled(batch, FILLS[material]![1], middle, y + height / 2, width, height, packPair(x & 63, y & 31)).tint(
    shade,
  );
  batch.box(middle, y + 2, width, 4).tint(BLACK, 0.35);
  if (width < 48 || height < 32) return;
  const hook = x + width - 18;
  if ((x + y) % 80 < 40) {
    drawFrame(batch, BANNER, hook + 0.5, y + 12).tint(0xc8c0d4);
  } else {
    batch
      .glow(hook, y + 12, 15)
      .tint(TORCHLIGHT, 0.45)
      .additive();
    drawFrame(batch, TORCHES[((step >> 1) + y) % 3], hook + 0.5, y + 13);
  }
}
