import type { Batch } from '../../../../render/batch.ts';
import { drawFrame, drawPart, type Frame, pair } from '../../../../render/pixels/frames.ts';
import { paint, type Picture, pixelAt } from '../../../../render/pixels/picture.ts';
import type { Block, Wall } from '../../level/types.ts';
import { atlas, BLACK, grain, ink, picture, ramp, rgb, sprite } from './palette.ts';

/** Where a thing is drawn: its centre, and its turn about that. */
export interface Placing {
  x: number;
  y: number;
  angle: number;
}

const STONE = ramp('12345');
const WOOD = ramp('abcde');

const bricks = paint(64, 32, (x, y) => {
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

const BRICKS = atlas.add(bricks);
const BEAMS = atlas.add(paint(64, 32, plank));
const POSTS = atlas.add(paint(32, 64, (x, y) => plank(y, x)));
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

/** The block being drawn. Its parts are placed in whole pixels from its top left corner. */
const frame = { left: 0.5, top: 0.5, cos: 0.5, sin: 0.5, angle: 0.5 };

function part(
  batch: Batch,
  fill: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  from = 0,
): Batch {
  const { left, top, cos, sin, angle } = frame;
  const dx = x + width / 2;
  const dy = y + height / 2;
  return drawPart(
    batch,
    fill,
    left + dx * cos - dy * sin,
    top + dx * sin + dy * cos,
    width,
    height,
    from,
  ).rotate(angle);
}

const LINE = atlas.add(picture('K'));
const DAYLIGHT = atlas.add(picture('W'));
/** The corners that round a window into an arch. */
const SPANDRELS = ['4443K 43KK. 3K... 3K... K....', 'K3332 .KK32 ...K2 ...K2 ....K'].map((text) =>
  atlas.add(picture(text)),
);

/** The outline lies outside on the top and left, and inside on the others, so that neighbours share one. */
function slab(
  batch: Batch,
  fill: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  from: number,
): void {
  part(batch, fill, x, y, width, height, from);
  part(batch, LINE, x - 1, y - 1, width + 1, 1);
  part(batch, LINE, x - 1, y + height - 1, width + 1, 1);
  part(batch, LINE, x - 1, y, 1, height);
  part(batch, LINE, x + width - 1, y, 1, height);
}

/** `variety` chooses its patch of the texture. `wear` is 0 for a sound block, 1 for a cracked one and 2 for one about to crumble. */
export function drawBlock(
  batch: Batch,
  block: Omit<Block, 'x' | 'y'>,
  at: Placing,
  variety: number,
  wear = 0,
): void {
  const { width, height, material, form } = block;
  const cos = (frame.cos = Math.cos(at.angle));
  const sin = (frame.sin = Math.sin(at.angle));
  frame.angle = at.angle;
  frame.left = at.x - (width * cos - height * sin) / 2;
  frame.top = at.y - (width * sin + height * cos) / 2;
  const fill = material === 'stone' ? BRICKS : height > width ? POSTS : BEAMS;
  const from = pair((variety * 24) & 56, (variety * 8) & 24);
  if (form === 'window') {
    part(batch, DAYLIGHT, 0, 0, width, height).tint(0xb4dcfa, 0.7);
    slab(batch, fill, 0, 0, 2, height, from);
    slab(batch, fill, width - 2, 0, 2, height, from);
    if (width >= 16 && material === 'stone') {
      part(batch, SPANDRELS[0], 1, 3, 5, 5);
      part(batch, SPANDRELS[1], width - 7, 3, 5, 5);
    }
    slab(batch, fill, -1, 0, width + 2, 4, from);
    slab(batch, fill, -1, height - 3, width + 2, 3, from);
    return;
  }
  slab(batch, fill, 0, 0, width, height, from);
  if (wear) part(batch, CRACKS[wear - 1], 0, 0, width - 1, height - 1, pair((variety * 4) & 12, 0));
  if (form !== 'fixed') return;
  part(batch, BOLT, 1, 1, 6, 6);
  part(batch, BOLT, width - 8, height - 7, 6, 6);
}

const BANNER = sprite(`
  cddddddcb .ttttsss. .tuttsss. .ttvvvss. .tvKvKvs. .tvvvvvs. .ttvsvss. .ttttsss. .ttttsss. .tts.sss. .ts...ss. .t.....s.`);
const TORCHES = ['..u.. ..vu. .uwv. uvWvu', '.u... .vu.. .vwu. uwWvu', '...u. ..uv. .uwvu uvWwu'].map(
  (flame) => sprite(`${flame} 43321 .3b1. ..c.. ..b..`),
);
const SHADE = { stone: 0x8889a6, wood: 0x8c7678 };

/** The far wall of a room, in the shade of its roof. `step` counts frames of animation. */
export function drawWall(batch: Batch, { x, y, width, height, material }: Wall, step = 0): void {
  const middle = x + width / 2;
  const fill = material === 'stone' ? BRICKS : POSTS;
  drawPart(batch, fill, middle, y + height / 2, width, height, pair(x & 63, y & 31)).tint(SHADE[material]);
  batch.box(middle, y + 2, width, 4).tint(BLACK, 0.35);
  if (width < 48 || height < 32) return;
  const hook = x + width - 18;
  if ((x + y) % 80 < 40) {
    drawFrame(batch, BANNER, hook + 0.5, y + 12).tint(0xc8c0d4);
  } else {
    batch
      .glow(hook, y + 12, 15)
      .tint(rgb('u'), 0.45)
      .additive();
    drawFrame(batch, TORCHES[((step >> 1) + y) % 3], hook + 0.5, y + 13);
  }
}
