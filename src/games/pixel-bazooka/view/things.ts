import type { Batch } from '../../../render/batch.ts';
import type { Rect } from '../../../render/camera.ts';
import { drawFrame, SOLID } from '../../../render/pixels/frames.ts';
import { FLAMES, SHOTS } from './art/blasts.ts';
import { SHARDS } from './art/cast.ts';
import { drawBlock, type Placing } from './art/masonry.ts';
import { rgb, WHITE } from './art/palette.ts';
import { BARRELS } from './art/props.ts';
import { POINTER } from './art/signs.ts';
import { isMissile } from '../rules/flight.ts';
import type { Body, State } from '../rules/state.ts';
import type { Bits } from './bits.ts';
import type { Clock } from './clock.ts';
import { fadeOf } from './fade.ts';

const GLOW = rgb('v');
const TRACER = rgb('t');

const at: Placing = { x: 0.5, y: 0.5, angle: 0.5 };

/** Puts `at` where a body is between two ticks. The solver leaves resting things a hair off the pixel grid. */
function place({ x, y, vx, vy, angle, spin, awake }: Body, { behind }: Clock): void {
  at.x = awake ? x - vx * behind : Math.round(x);
  at.y = awake ? y - vy * behind : Math.round(y);
  at.angle = awake ? angle - spin * behind : Math.abs(angle) < 0.004 ? 0 : angle;
}

export function drawBlocks(batch: Batch, { blocks }: State, clock: Clock): void {
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i];
    place(block, clock);
    drawBlock(batch, block, at, block.id, block.health > 0.9 ? 0 : block.health > 0.5 ? 1 : 2);
  }
}

export function drawLooseThings(batch: Batch, state: State, clock: Clock): void {
  const { barrels, shards } = state;
  for (let i = 0; i < barrels.length; i++) {
    const barrel = barrels[i];
    const frame = BARRELS[barrel.kind];
    place(barrel, clock);
    drawFrame(batch, frame, at.x, at.y).rotate(at.angle);
    if (barrel.fuse)
      drawFrame(batch, frame, at.x, at.y, SOLID)
        .rotate(at.angle)
        .tint(GLOW, 0.3 + 2 / barrel.fuse);
  }
  for (let i = 0; i < shards.length; i++) {
    place(shards[i], clock);
    drawFrame(batch, SHARDS[i % SHARDS.length], at.x, at.y)
      .rotate(at.angle)
      .tint(WHITE, fadeOf(shards[i].life, state));
  }
}

/** Missiles leave smoke in `bits`. One that has climbed out of sight is marked at the top of the box. */
export function drawProjectiles(
  batch: Batch,
  bounds: Rect,
  { projectiles }: State,
  clock: Clock,
  bits: Bits,
): void {
  for (let i = 0; i < projectiles.length; i++) {
    const shot = projectiles[i];
    const x = shot.x - shot.vx * clock.behind;
    const y = shot.y - shot.vy * clock.behind;
    const angle = Math.atan2(shot.vy, shot.vx);
    const tailX = x - Math.cos(angle) * 9;
    const tailY = y - Math.sin(angle) * 9;
    if (isMissile(shot)) {
      if (clock.delta)
        bits.add('smoke', Math.round(tailX), Math.round(tailY), 0.55, 3 + (clock.step & 1)).scatter(12);
      drawFrame(batch, FLAMES[clock.step & 1], tailX, tailY).rotate(angle);
      if (y < bounds.y) drawFrame(batch, POINTER, x, bounds.y + 6);
    } else {
      batch.box(tailX, tailY, 14, 1).rotate(angle).tint(TRACER, 0.7);
    }
    drawFrame(batch, SHOTS[shot.kind], x, y).rotate(angle);
  }
}
