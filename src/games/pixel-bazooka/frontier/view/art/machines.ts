import type { Batch } from '../../../../../render/batch.ts';
import { type AtlasFrame, drawFrame } from '../../../../../render/pixels/frames.ts';
import type { Block } from '../../../rules/state.ts';
import type { Transform } from '../../../view/art/blocks.ts';
import { BLACK, grain, rgb, WHITE } from '../../../view/art/palette.ts';
import type { MachineKind } from '../../level/types.ts';
import { DRAUGHT } from '../../rules/machines.ts';
import { ball, blob, compose, plate, stamp } from './shapes.ts';

const BLADES = [
  'WWWCCCBB.KK.BBCCCWWW .CCBBAAAKvvKAAABBCC.',
  '....WCCB.KK.BCCW.... .....BAAKvvKAAB.....',
  '.WWCCCB..KK..BCCCWW. ..AAAAAAKvvKAAAAAA..',
];
const BOLTS = ['..Ww .Ww. Wwww ..w. .w..', '..Wq .Wq. WWWq ..q. .q..'];

/** The frames of each one's animation. */
export const MACHINES: Record<MachineKind, AtlasFrame[]> = {
  fan: BLADES.map((blades) =>
    compose(
      22,
      16,
      plate(-2, -5, 4, 6, '123'),
      plate(-11, -1, 22, 8, 'uvw'),
      stamp(-8, 1, '..K....KK....K.. .KKK..KKKK..KKK. ..K....KK....K.. ..K....KK....K..'),
      stamp(-10, -7, blades),
    ),
  ),
  generator: BOLTS.map((bolt, frame) =>
    compose(
      14,
      24,
      plate(-2, -5, 4, 6, 'bxy'),
      ball(0, -7, 4.6, frame ? 'pqW' : 'opqW'),
      plate(-7, 1, 14, 10, 'nop'),
      stamp(-2, 3, bolt),
    ),
  ),
  balloon: [
    compose(
      24,
      26,
      plate(-2, 9, 4, 3, 'bcd'),
      blob(0, -2, 11.5, 11, (x) => ((x + 14) % 8 < 4 ? 'rstu' : '45WW')),
    ),
  ],
};

const STREAKS = 16;
const STREAK_SPEED = 170;
const SPARK = rgb('q');

/** Streaks of air that show where a fan blows. */
function drawDraught(batch: Batch, { x, y, angle }: Transform, time: number): void {
  const upX = Math.sin(angle);
  const upY = -Math.cos(angle);
  const half = DRAUGHT.length / 2;
  batch
    .box(x + upX * half, y + upY * half, DRAUGHT.width, DRAUGHT.length)
    .rotate(angle)
    .soften(6)
    .tint(WHITE, 0.16);
  for (let i = 0; i < STREAKS; i++) {
    const along = (time * STREAK_SPEED + grain(i, 5) * DRAUGHT.length) % DRAUGHT.length;
    const across = ((i + 0.5) / STREAKS - 0.5) * DRAUGHT.width;
    const alpha = Math.min(0.85, (DRAUGHT.length - along) / 40, along / 20);
    batch
      .box(x + upX * along - upY * across, y + upY * along + upX * across, 1, 9)
      .rotate(angle)
      .tint(WHITE, alpha);
  }
}

/** `step` counts frames of animation. */
export function drawMachine(
  batch: Batch,
  kind: MachineKind,
  at: Transform,
  time: number,
  step: number,
): void {
  const frames = MACHINES[kind];
  if (kind === 'fan') drawDraught(batch, at, time);
  if (kind === 'generator')
    batch
      .glow(at.x, at.y - 7, 22)
      .tint(SPARK, 0.7)
      .additive();
  drawFrame(batch, frames[(kind === 'fan' ? step : step >> 2) % frames.length], at.x, at.y).rotate(at.angle);
}

export function drawRope(batch: Batch, balloon: Block, load: Block): void {
  const [top, foot] = [balloon.y + balloon.height / 2, load.y - load.height / 2];
  batch.box(balloon.x, (top + foot) / 2, 3, foot - top).tint(BLACK);
  batch.box(balloon.x, (top + foot) / 2, 1, foot - top).tint(rgb('e'));
}
