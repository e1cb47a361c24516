import { cos, sin } from '../../../core/maths.ts';
import { type Battle, discard } from './battle.ts';
import { follow, hazardUnder, isAstray } from './bodies.ts';
import type { Block } from './state.ts';

/** Wood gives way to a blast sooner, but takes a fall better. */
const MATERIALS = {
  wood: { strength: 45, brittleness: 0.15, points: 10 },
  stone: { strength: 85, brittleness: 0.6, points: 20 },
};
const SAFE_LANDING = 100;
const BURN = 1.5;
/** A block this long snaps in two before it crumbles. */
const SNAPS_FROM = 28;
const HALF_HEALTH = 0.7;
export const MOST_BLOCKS = 160;
/** A back wall comes down when its roof has moved this far. */
const SAG = 6;

function halfOf({ state }: Battle, block: Block, side: number): Block {
  const wide = block.width >= block.height;
  const along = wide ? (side * block.width) / 4 : 0;
  const across = wide ? 0 : (side * block.height) / 4;
  return {
    ...block,
    x: block.x + cos(block.angle) * along - sin(block.angle) * across,
    y: block.y + sin(block.angle) * along + cos(block.angle) * across,
    width: wide ? block.width / 2 : block.width,
    height: wide ? block.height : block.height / 2,
    awake: true,
    id: state.nextId++,
    form: block.form === 'fixed' ? 'solid' : block.form,
    health: HALF_HEALTH,
  };
}

function remove({ state, physics }: Battle, block: Block): void {
  physics.remove(block);
  discard(state.blocks, block);
}

function crumble(battle: Battle, block: Block): void {
  const { x, y, width, height, angle, material } = block;
  const { points } = MATERIALS[material];
  remove(battle, block);
  battle.state.score += points;
  battle.state.tally.blocks++;
  battle.emit({ type: 'crumble', x, y, width, height, angle, material, points });
}

/** `harm` is asked again of each half of a block that snaps, so a blast takes only the near end of a beam. */
export function damageBlock(battle: Battle, block: Block, harm: (piece: Block) => number): void {
  const { state, physics, emit } = battle;
  const { x, y, width, height, material, health } = block;
  const amount = harm(block);
  if (amount <= 0) return;
  block.health -= amount / (MATERIALS[material].strength * (0.75 + Math.min(width, height) / 32));
  const snaps = Math.max(width, height) >= SNAPS_FROM && state.blocks.length < MOST_BLOCKS;
  if (block.health <= 0 && !snaps) return crumble(battle, block);

  if (Math.ceil(block.health * 3) < Math.ceil(health * 3)) emit({ type: 'crack', x, y, material });
  if (block.health > 0) return;
  remove(battle, block);
  const halves = [halfOf(battle, block, -1), halfOf(battle, block, 1)];
  state.blocks.push(...halves);
  for (const half of halves) physics.addBlock(half);
  for (const half of halves) damageBlock(battle, half, harm);
}

function wear(battle: Battle, block: Block, amount: number): void {
  damageBlock(battle, block, (piece) => (piece === block ? amount : 0));
}

export function moveBlocks(battle: Battle): void {
  const { state } = battle;
  for (let index = state.blocks.length - 1; index >= 0; index--) {
    const block = state.blocks[index];
    const jolt = follow(battle, block, block.material);
    if (!block.awake) continue;
    if (isAstray(state, block)) crumble(battle, block);
    else if (jolt > SAFE_LANDING)
      wear(battle, block, (jolt - SAFE_LANDING) * MATERIALS[block.material].brittleness);
    else if (block.material === 'wood' && hazardUnder(state, block) === 'lava') wear(battle, block, BURN);
  }
}

export function dropWalls({ state, emit }: Battle): void {
  for (let index = state.walls.length - 1; index >= 0; index--) {
    const { x, y, width, height, material, roof, roofY } = state.walls[index];
    if (state.blocks.some((block) => block.id === roof && Math.abs(block.y - roofY) < SAG)) continue;
    state.walls.splice(index, 1);
    emit({ type: 'collapse', x: x + width / 2, y: y + height / 2, width, height, material });
  }
}
