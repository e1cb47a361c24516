import { findOpening } from '../rules/garrison.ts';
import { newPlayer } from '../rules/player.ts';
import { sceneOf } from '../rules/scene.ts';
import { boxAt, groundAt, overlap } from './geometry.ts';
import {
  BARREL_SIZE,
  type Box,
  BUILD_FROM,
  type Enemy,
  ENEMY_SIZE,
  type Level,
  type Spot,
  WORLD,
} from './types.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** Nothing is put nearer to the player than this, where its blast would reach the barrier. */
const NEAREST = BUILD_FROM + 32;
const STEP = 2;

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

/** Whether an enemy's weapon can reach the standing player from its post, at the usual gravity. */
export function hasOpening(level: Level, enemy: Enemy): boolean {
  const scene = sceneOf({ ...level, walls: [], enemies: [enemy] });
  const field = { ...scene, level, options: { gravity: 1 }, player: { ...newPlayer(1), aiming: true } };
  return findOpening(field, scene.enemies[0]) !== undefined;
}
