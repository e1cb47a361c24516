import type { Batch } from '../../../render/batch.ts';
import type { Rect } from '../../../render/camera.ts';
import { type AtlasFrame, drawFrame, SOLID } from '../../../render/pixels/frames.ts';
import { isMissile } from '../rules/flight.ts';
import type { Body, Projectile, State } from '../rules/state.ts';
import { FLAMES, SHOTS } from './art/blasts.ts';
import { drawBlock, type Transform } from './art/blocks.ts';
import { SHARDS } from './art/characters.ts';
import { POINTER } from './art/markers.ts';
import { rgb, WHITE } from './art/palette.ts';
import { BARRELS } from './art/props.ts';
import type { Clock } from './clock.ts';
import { fadeOf } from './fade.ts';
import type { Particles } from './particles.ts';

const GLOW = rgb('v');
const TRACER = rgb('t');

/** Where a body is between two ticks. The solver leaves resting things a hair off the pixel grid. */
export const transformOf = ({ x, y, vx, vy, angle, spin, awake }: Body, { behind }: Clock): Transform =>
  awake
    ? { x: x - vx * behind, y: y - vy * behind, angle: angle - spin * behind }
    : { x: Math.round(x), y: Math.round(y), angle: Math.abs(angle) < 0.004 ? 0 : angle };

export function drawBlocks(batch: Batch, { blocks }: State, clock: Clock): void {
  for (const block of blocks) {
    const wear = block.health > 0.9 ? 0 : block.health > 0.5 ? 1 : 2;
    drawBlock(batch, block, transformOf(block, clock), block.id, wear);
  }
}

export function drawBarrelsAndShards(batch: Batch, state: State, clock: Clock): void {
  for (const barrel of state.barrels) {
    const { x, y, angle } = transformOf(barrel, clock);
    const frame = BARRELS[barrel.kind];
    drawFrame(batch, frame, x, y).rotate(angle);
    const glow = barrel.fuse && 0.3 + 2 / barrel.fuse;
    if (glow) drawFrame(batch, frame, x, y, SOLID).rotate(angle).tint(GLOW, glow);
  }
  for (const [i, shard] of state.shards.entries()) {
    const { x, y, angle } = transformOf(shard, clock);
    const frame = SHARDS[i % SHARDS.length];
    drawFrame(batch, frame, x, y).rotate(angle).tint(WHITE, fadeOf(shard.life, state));
  }
}

/** Missiles leave smoke in `smoke`. One that has climbed out of sight is marked at the top of the box. */
export function drawProjectiles(
  batch: Batch,
  bounds: Rect,
  state: State,
  clock: Clock,
  smoke: Particles,
  spriteOf = (shot: Projectile): AtlasFrame => SHOTS[shot.kind],
): void {
  for (const shot of state.projectiles) {
    const x = shot.x - shot.vx * clock.behind;
    const y = shot.y - shot.vy * clock.behind;
    const angle = Math.atan2(shot.vy, shot.vx);
    const tailX = x - Math.cos(angle) * 9;
    const tailY = y - Math.sin(angle) * 9;
    if (isMissile(shot)) {
      if (clock.delta)
        smoke.add('smoke', Math.round(tailX), Math.round(tailY), 0.55, 3 + (clock.step & 1)).scatter(12);
      drawFrame(batch, FLAMES[clock.step & 1], tailX, tailY).rotate(angle);
      if (y < bounds.y) drawFrame(batch, POINTER, x, bounds.y + 6);
    } else {
      batch.box(tailX, tailY, 14, 1).rotate(angle).tint(TRACER, 0.7);
    }
    drawFrame(batch, spriteOf(shot), x, y).rotate(angle);
  }
}
