import type { Batch } from '../../../../../render/batch.ts';
import { type AtlasFrame, drawFrame, SOLID } from '../../../../../render/pixels/frames.ts';
import { ENEMIES } from '../../../view/art/characters.ts';
import { ink, WHITE } from '../../../view/art/palette.ts';
import type { BossKind } from '../../level/types.ts';
import { ball, blob, compose, type Layer, plate, stamp } from './shapes.ts';

const SKULL = '..WWWWW.. .WWWWWW5. WWKKWKKW5 WWKKWKKW5 .WWWKWW5. ..WWWW5.. ..W.W.5..';
const GRATES = ['KvKwKvK KuKvKwK KtKuKuK', 'KwKvKwK KvKwKuK KuKtKtK'];
const rivets = (left: number, top: number, count: number): Layer =>
  stamp(left, top, `${'W....'.repeat(count)} ${'K....'.repeat(count)}`);

function tracks(frame: number): Layer[] {
  const belt = blob(0, 13, 35, 6.5, () => '112', 6);
  const treads: Layer = (x, y) =>
    belt(x, y) && (y === 7 || y === 18) && (x + 64 + frame * 2) % 4 < 2 ? ink('4') : 0;
  const wheels = [-27, -16, -5, 6, 17, 28].flatMap((x) => [
    ball(x, 13, 4, '234'),
    stamp(x - 1, 12, frame ? 'vK Kv' : 'Kv vK'),
  ]);
  return [belt, treads, ...wheels];
}

const juggernaut = (frame: number): AtlasFrame =>
  compose(
    100,
    60,
    plate(26, -26, 6, 16, '123'),
    plate(24, -28, 10, 3, 'uvw'),
    blob(25, -1, 11, 12, (x) => (x === 17 || x === 32 ? 'uvw' : 'rbxyz'), 3.5),
    plate(21, -3, 9, 7, 'KKK'),
    stamp(22, -1, GRATES[frame]),
    plate(-46, -7, 20, 5, '123'),
    plate(-49, -9, 5, 9, '234'),
    plate(-30, -20, 42, 14, 'DEF', 8),
    plate(-36, -7, 50, 15, 'DEF', 5),
    stamp(-22, -16, 'KKKKKKKKKK KwvuKKwvuK .KKKKKKKK.'),
    rivets(-8, -17, 4),
    rivets(-28, 3, 8),
    stamp(-8, -5, SKULL),
    ...tracks(frame),
    stamp(-42, 6, '.....vK ....vvK ...KvvK ..vKKvK .vvvKKK KvvvvKK KKvvvvK WKKvvvK CCCBBAK'),
  );

/** Its middle is 22 pixels above the gondola's. */
const airship = (frame: number): AtlasFrame =>
  compose(
    120,
    76,
    plate(38, -34, 19, 14, 'rst', 13),
    plate(42, -8, 15, 9, 'rst'),
    plate(40, -17, 18, 5, 'uvw'),
    ...[-18, -6, 6, 18].map((x) => plate(x, 0, 1, 12, 'eee')),
    blob(0, -14, 50, 19, (x) => ((x + 64) % 16 < 11 ? 'Krstu' : 'buvvw'), 2.8),
    ball(-4, -14, 9, 'K11'),
    stamp(-8, -18, SKULL),
    plate(-32, 10, 14, 4, '123'),
    plate(-34, 9, 3, 6, '234'),
    plate(20, 20, 7, 3, '123'),
    plate(27, frame ? 12 : 18, 2, frame ? 19 : 7, 'BCW'),
    blob(0, 23, 22, 12, () => 'abcde', 4),
    plate(-22, 9, 44, 4, 'uvw'),
    ball(-14, 20, 2.5, 'pqW'),
    ball(14, 20, 2.5, 'pqW'),
    ball(0, 24, 7, 'uvw'),
    plate(-4, 22, 7, 4, 'KKK'),
    stamp(-4, 22, GRATES[frame]),
  );

/** `lift` is how far the sprite's middle is above the boss's, and `pilot` where the captain's head shows. */
export const BOSS_ART = {
  juggernaut: { frames: [0, 1].map(juggernaut), lift: 0, pilot: { x: -4, y: -25 } },
  airship: { frames: [0, 1].map(airship), lift: 22, pilot: { x: -12, y: -17 } },
};

const CHARRED = 0x605068;

/** `x` and `y` are the boss's middle. `flash` is how white it shows, and a wreck is drawn with no `step`. */
export function drawBoss(batch: Batch, kind: BossKind, x: number, y: number, step?: number, flash = 0): void {
  const { frames, lift, pilot } = BOSS_ART[kind];
  const frame = frames[(step ?? 0) & 1];
  if (step !== undefined) drawFrame(batch, ENEMIES.gun.heads[Number(flash > 0)], x + pilot.x, y + pilot.y);
  drawFrame(batch, frame, x, y - lift).tint(step === undefined ? CHARRED : WHITE);
  if (flash > 0) drawFrame(batch, frame, x, y - lift, SOLID).tint(WHITE, flash);
}
