import { mix } from '../../../core/maths.ts';
import { boxAt, groundAt, overlap } from './geometry.ts';
import {
  BARREL_SIZE,
  type Box,
  BUILD_FROM,
  ENEMY_SIZE,
  type Level,
  PLAYER_X,
  type Spot,
  WORLD,
} from './types.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** Nothing is put nearer to the player than this, where its blast would reach the barrier. */
const NEAREST = BUILD_FROM + 32;
const STEP = 2;
const SHOULDER = 26;
const SIGHT_STEPS = 60;

function* groundSpots({ ground }: Level, { width }: Size): Generator<Spot> {
  for (let x = NEAREST; x + width / 2 <= WORLD; x += STEP) {
    const y = groundAt(ground, x);
    if (groundAt(ground, x - width / 2) === y && groundAt(ground, x + width / 2) === y) yield { x, y };
  }
}

function* blockSpots({ blocks }: Level, { width }: Size): Generator<Spot> {
  for (const block of blocks)
    for (let x = block.x + width / 2; x + width / 2 <= block.x + block.width; x += STEP)
      yield { x, y: block.y };
}

/** Where a thing can stand firm and touch nothing: on level ground and blocks, or else on the given barrels. */
export function freeSpots(level: Level, size: Size, barrels?: readonly Spot[]): Spot[] {
  const taken = [
    ...level.blocks,
    ...level.barrels.map((barrel) => boxAt(barrel, BARREL_SIZE)),
    ...level.enemies.map((enemy) => boxAt(enemy, ENEMY_SIZE)),
    ...level.hazards.map((hazard) => ({ ...hazard, height: WORLD })),
  ];
  const spots = barrels?.map(({ x, y }) => ({ x, y: y - BARREL_SIZE.height })) ?? [
    ...groundSpots(level, size),
    ...blockSpots(level, size),
  ];
  return spots.filter((spot) => {
    const box = boxAt(spot, size);
    const isBuried =
      Math.min(groundAt(level.ground, box.x), groundAt(level.ground, box.x + box.width)) < spot.y;
    return box.y >= 0 && spot.x >= NEAREST && !isBuried && !taken.some((other) => overlap(box, other));
  });
}

/** Whether only air and windows lie between an enemy that stands here and the player. */
export function seesPlayer({ blocks, ground }: Level, post: Spot): boolean {
  const targetY = groundAt(ground, PLAYER_X) - SHOULDER;
  for (let step = 0; step < SIGHT_STEPS; step++) {
    const x = mix(post.x - ENEMY_SIZE.width, PLAYER_X, step / SIGHT_STEPS);
    const y = mix(post.y - SHOULDER, targetY, step / SIGHT_STEPS);
    const dot = { x, y, width: 1, height: 1 };
    if (y > groundAt(ground, x) || blocks.some((block) => block.form !== 'window' && overlap(dot, block)))
      return false;
  }
  return true;
}
