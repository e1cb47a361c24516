import { cos, sin } from '../../../core/maths.ts';
import { hazardUnder, isOutOfBounds, syncBody } from './bodies.ts';
import { discard, type Simulation } from './simulation.ts';
import type { Block } from './state.ts';

const SAFE_LANDING = 100;
const BURN = 1.5;
/** A block this long snaps in two before it crumbles. */
const SNAPS_FROM = 28;
const HALF_HEALTH = 0.7;
export const MOST_BLOCKS = 160;
/** A back wall comes down when its roof has moved this far. */
const SAG = 6;

function halfOf({ state }: Simulation, block: Block, side: number): Block {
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

function remove({ state, physics }: Simulation, block: Block): void {
  physics.remove(block);
  discard(state.blocks, block);
}

export function crumble(sim: Simulation, block: Block): void {
  const { x, y, width, height, angle, material } = block;
  const { points } = sim.variant.materials[material];
  remove(sim, block);
  sim.state.score += points;
  sim.state.tally.blocks++;
  sim.emit({ type: 'crumble', x, y, width, height, angle, material, points });
}

/** `harm` is asked again of each half of a block that snaps, so a blast takes only the near end of a beam. */
export function damageBlock(sim: Simulation, block: Block, harm: (piece: Block) => number): void {
  const { state, physics, emit } = sim;
  const { x, y, width, height, material, health } = block;
  const amount = harm(block);
  if (amount <= 0) return;
  block.health -= amount / (sim.variant.materials[material].strength * (0.75 + Math.min(width, height) / 32));
  const snaps = Math.max(width, height) >= SNAPS_FROM && state.blocks.length < MOST_BLOCKS;
  if (block.health <= 0 && !snaps) return crumble(sim, block);

  if (Math.ceil(block.health * 3) < Math.ceil(health * 3)) emit({ type: 'crack', x, y, material });
  if (block.health > 0) return;
  remove(sim, block);
  const halves = [halfOf(sim, block, -1), halfOf(sim, block, 1)];
  state.blocks.push(...halves);
  for (const half of halves) physics.addBlock(half);
  for (const half of halves) damageBlock(sim, half, harm);
}

function wear(sim: Simulation, block: Block, amount: number): void {
  damageBlock(sim, block, (piece) => (piece === block ? amount : 0));
}

export function moveBlocks(sim: Simulation): void {
  const { state } = sim;
  for (let index = state.blocks.length - 1; index >= 0; index--) {
    const block = state.blocks[index];
    const jolt = syncBody(sim, block, block.material);
    if (!block.awake) continue;
    if (isOutOfBounds(state, block)) crumble(sim, block);
    else if (jolt > SAFE_LANDING)
      wear(sim, block, (jolt - SAFE_LANDING) * sim.variant.materials[block.material].brittleness);
    else if (block.material === 'wood' && hazardUnder(state, block) === 'lava') wear(sim, block, BURN);
  }
}

export function dropWalls({ state, emit }: Simulation): void {
  for (let index = state.walls.length - 1; index >= 0; index--) {
    const { x, y, width, height, material, roof, roofY } = state.walls[index];
    if (state.blocks.some((block) => block.id === roof && Math.abs(block.y - roofY) < SAG)) continue;
    state.walls.splice(index, 1);
    emit({ type: 'collapse', x: x + width / 2, y: y + height / 2, width, height, material });
  }
}
