// Fire runs from block to block, and burns whoever touches one.
import type { Point } from '../../../../core/maths.ts';
import { lightFuse } from '../../rules/blast.ts';
import { crumble } from '../../rules/blocks.ts';
import { hazardUnder } from '../../rules/bodies.ts';
import { gapTo, nearestPoint, type Shape } from '../../rules/collision.ts';
import { hit } from '../../rules/ragdoll.ts';
import { type FrontierBlock, type FrontierSimulation, isAlive } from './state.ts';

export const BURN_TICKS = 130;
/** A burning block sets light to its neighbours once in this many ticks. */
const SPREAD_TICKS = 22;
const FLAME_REACH = 3;
/** How far from where a fire missile lands things catch. */
export const SPLASH = 24;

export const canBurn = ({ material, burning }: FrontierBlock): boolean =>
  burning === undefined && (material === 'wood' || material === 'rubber' || material === 'balloon');

/** The nearest point of each is sought from the other's, which is close enough for boxes that touch. */
export const touches = (a: Shape, b: Shape): boolean =>
  gapTo(a, nearestPoint(b, nearestPoint(a, nearestPoint(b, a)))) < FLAME_REACH;

function ignite({ emit }: FrontierSimulation, block: FrontierBlock): void {
  block.burning = 0;
  emit({ type: 'ignite', x: block.x, y: block.y });
}

export function splashFire(sim: FrontierSimulation, at: Point): void {
  for (const block of sim.state.blocks) if (canBurn(block) && gapTo(block, at) < SPLASH) ignite(sim, block);
}

function spread(sim: FrontierSimulation, from: FrontierBlock): void {
  const { blocks, barrels, enemies } = sim.state;
  for (const block of blocks) if (canBurn(block) && touches(from, block)) ignite(sim, block);
  for (const barrel of barrels) if (touches(from, barrel)) lightFuse(sim, barrel, 0);
  for (const enemy of enemies) {
    const parts = enemy.limbs.length > 0 ? enemy.limbs : [enemy];
    if (isAlive(enemy) && enemy.grace === 0 && parts.some((part) => touches(from, part)))
      hit(sim, enemy, 'fire');
  }
}

export function burn(sim: FrontierSimulation): void {
  const { state } = sim;
  for (let index = state.blocks.length - 1; index >= 0; index--) {
    const block = state.blocks[index];
    if (block.burning === undefined) continue;
    if (++block.burning >= BURN_TICKS || block.material === 'balloon') crumble(sim, block);
    else if (block.burning % SPREAD_TICKS > 0) continue;
    else if (block.awake && hazardUnder(state, block) === 'water') delete block.burning;
    else spread(sim, block);
  }
}
