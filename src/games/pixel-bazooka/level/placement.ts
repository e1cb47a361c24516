import { boxAt, groundAt, overlap } from './geometry.ts';
import {
  BARREL_SIZE,
  type Block,
  type Box,
  BUILD_FROM,
  CELL,
  ENEMY_SIZE,
  type Level,
  LIMITS,
  type Spot,
  WORLD,
} from './types.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** Somewhere to stand, and the ledge that must be put up for it, if any. */
export interface Candidate extends Spot {
  ledge?: Block;
}

/** Nothing is put nearer to the player than this, or so high that the HUD could hide it. */
const BOUNDS = { left: BUILD_FROM + 24, top: 24 };
const STEP = 4;
const LEDGE = { material: 'wood', form: 'fixed', width: 2 * CELL, height: CELL } as const;

/** Level ground and the tops of blocks. */
export function* floors({ ground, blocks }: Level, { width }: Size): Generator<Candidate> {
  const half = width / 2;
  for (let x = BOUNDS.left + half; x < WORLD; x += STEP) {
    const y = groundAt(ground, x);
    if (groundAt(ground, x - half) === y && groundAt(ground, x + half) === y) yield { x, y };
  }
  for (const block of blocks)
    for (let x = block.x + half; x + half <= block.x + block.width; x += STEP) yield { x, y: block.y };
}

export const barrelTops = ({ barrels }: Level): Candidate[] =>
  barrels.map(({ x, y }) => ({ x, y: y - BARREL_SIZE.height }));

/** Ledges that could be bolted to the sides of blocks. */
export function* ledges({ blocks }: Level): Generator<Candidate> {
  if (blocks.length >= LIMITS.blocks) return;
  for (const block of blocks)
    for (const x of [block.x - LEDGE.width, block.x + block.width])
      for (let y = block.y; y < block.y + block.height; y += CELL)
        yield { x: x + LEDGE.width / 2, y, ledge: { ...LEDGE, x, y } };
}

/** The places where a thing of this size would touch nothing, nor any box of `keepClear`. */
export function vacant(level: Level, places: Iterable<Candidate>, size: Size, keepClear: Box[]): Candidate[] {
  const taken = [
    ...level.blocks,
    ...level.barrels.map((barrel) => boxAt(barrel, BARREL_SIZE)),
    ...level.enemies.map((enemy) => boxAt(enemy, ENEMY_SIZE)),
    ...level.hazards.map((hazard) => ({ ...hazard, height: WORLD })),
    ...keepClear,
  ];
  const isFree = (box: Box): boolean =>
    box.x >= BOUNDS.left &&
    box.y >= BOUNDS.top &&
    box.x + box.width <= WORLD &&
    [0, 0.5, 1].every((share) => groundAt(level.ground, box.x + share * box.width) >= box.y + box.height) &&
    !taken.some((other) => overlap(box, other));
  return [...places].filter((place) => isFree(boxAt(place, size)) && (!place.ledge || isFree(place.ledge)));
}
