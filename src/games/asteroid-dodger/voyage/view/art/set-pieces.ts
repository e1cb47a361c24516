import type { Batch } from '../../../../../render/batch.ts';
import { type AtlasFrame, drawFrame } from '../../../../../render/pixels/frames.ts';
import { fromText, paint, type Picture, pixelAt } from '../../../../../render/pixels/picture.ts';
import { atlas, BLUE, MAGENTA, METAL, ORANGE, PALETTE, RED, WHITE } from '../../../view/art/palette.ts';
import { paintRock } from '../../../view/art/rocks.ts';
import { EXPLOSION } from '../../../view/art/sprites.ts';
import { ICE, STEEL } from './colours.ts';
import {
  addOutlined,
  animation,
  paintBlackHole,
  paintCentred,
  paintJelly,
  paintSun,
  paintTail,
} from './painters.ts';

/** The left half. */
const DREADNOUGHT = `
  ..........**.......***....***...
  .........*88*.....*888*..*888*..
  .........kkkk.....kkkkk..kkkkk..
  ........kddddk...kdddddkkdddddkk
  ..k.....kd99dk..kkd999dkkd999dkd
  .kdk...kkkkkkkkkkkkkkkkkkkkkkkkd
  .kdk.kk9999999999d2d99999999d2d9
  .kdkk99dddddddddddd2ddddddddd2d9
  kkdk9ddddjj44jjddddd2ddkkkkkkkk9
  k9dkddddjj44jjddddddd2dk2222222d
  k9dkdddjj44jjdddkkkkd2dk2525252d
  k9dkdddddddddddk9ddkk2dk2222222d
  k9dk2222222222dkd44k22ddkkkkkkkd
  k9dkkkkkkkkkkk2kd44k22dddddddddd
  k4dk.2kk5kk5kk2kkkk2k2ddddd22222
  k4dk..22kkkkkkk2dk2kk2dddd2jjjjj
  kddk....22kkkkk2dk2kk2ddd2jj4444
  .kk2......222kk2dk2kkk2dd2j44888
  .d2..........222dk2kkk2dd2j448**
  .d2.............dk.2kkk2d2j448**
  .d2.............44..2kk2d2j44888
  .44..................2kk22jj4444
  ......................2kkk2jjjjj
  .......................2kkk22222
  ........................2kkkkkkd
  .........................22kkkdd
  ...........................22kd2
  .............................kd2
  .............................k44`;

/** The light comes from the left, so the right half is a shade darker. */
function mirrored(half: Picture): Picture {
  return paint(2 * half.width, half.height, (x, y) => {
    if (x < half.width) return pixelAt(half, x, y);
    const colour = pixelAt(half, 2 * half.width - 1 - x, y);
    return colour === WHITE ? METAL : colour === METAL && (x + y) % 2 ? STEEL : colour;
  });
}

/** `heat` is the colour of its engines. */
export const paintDreadnought = (heat: string): Picture =>
  mirrored(fromText(DREADNOUGHT.replaceAll('*', heat)));

/** A cluster of three boulders of ice, in front of a tail. */
export function paintGreatComet(phase: number): Picture {
  const tail = paintTail(56, 66, phase);
  const boulders: [Picture, number, number][] = [
    [paintRock(4, 0.5, ICE), 14, 7],
    [paintRock(5, 2, ICE), 22, 14],
    [paintRock(6, 1, ICE), 2, 16],
  ];
  return paintCentred(56, 120, (x, y) => {
    for (const [boulder, left, top] of boulders) {
      const colour = pixelAt(boulder, x + left - 0.5, y + top - 0.5);
      if (colour) return colour;
    }
    return pixelAt(tail, x + 27.5, y + 59.5);
  });
}

interface SetPiece {
  paintFrames: () => AtlasFrame[];
  frames?: AtlasFrame[];
  glow: number;
}

/** By sector. The first is a canyon, which has nothing overhead. */
const SET_PIECES: (SetPiece | undefined)[] = [
  undefined,
  { glow: BLUE, paintFrames: () => animation(4, (phase) => atlas.add(paintGreatComet(phase))) },
  {
    glow: RED,
    paintFrames: () => ['e', '5'].map((heat) => addOutlined(paintDreadnought(heat))),
  },
  { glow: ORANGE, paintFrames: () => animation(4, (phase) => atlas.add(paintSun(17, phase))) },
  { glow: MAGENTA, paintFrames: () => animation(6, (phase) => addOutlined(paintJelly(24, phase))) },
  { glow: MAGENTA, paintFrames: () => animation(4, (phase) => atlas.add(paintBlackHole(13, -phase))) },
];

/** Paints a sector's set piece before it is needed, so that its entrance drops no frame. */
export function prepareSetPiece(sector: number): void {
  const piece = SET_PIECES[sector];
  if (piece) piece.frames ??= piece.paintFrames();
}

/** Where its explosions are, in the order that they go off. */
const BURSTS = [
  { x: -14, y: 4 },
  { x: 16, y: -6 },
  { x: 2, y: 12 },
  { x: 0, y: -2 },
];

/** `burst` rises from 0 to about 4 as it blows apart. */
export function drawSetPiece(
  batch: Batch,
  sector: number,
  x: number,
  y: number,
  step: number,
  alpha: number,
  burst: number,
): void {
  const piece = SET_PIECES[sector];
  if (!piece?.frames) return;
  batch
    .glow(x, y, 48)
    .tint(PALETTE[piece.glow], 0.45 * alpha)
    .additive();
  drawFrame(batch, piece.frames[step % piece.frames.length], x, y).tint(0xffffff, alpha);
  for (let order = 0; burst && order < BURSTS.length; order++) {
    const explosion = EXPLOSION[Math.floor(burst * 3 - order * 1.5)];
    if (explosion) drawFrame(batch, explosion, x + BURSTS[order].x, y + BURSTS[order].y);
  }
}
