import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { cos, distance, type Point, sin } from '../../../../core/maths.ts';
import { boxAt } from '../../level/geometry.ts';
import { bodyOf } from '../../rules/entities.ts';
import type { Block, Moving } from '../../rules/state.ts';
import { MACHINE_SIZES, type Machine } from '../level/types.ts';
import type { FrontierSimulation, FrontierState, Tether } from './state.ts';

/** The column of air over a fan, which turns with it. `lift` is an acceleration. */
export const DRAUGHT = { width: 40, length: 150, lift: 1500 };
export const SHIELD_RANGE = 128;
/** A balloon holds nothing that is farther below it. */
const LONGEST_ROPE = 96;

export const isMachine = ({ material }: Block): boolean => material in MACHINE_SIZES;

export const machineBlock = (machine: Machine, id: number): Block => ({
  ...bodyOf(boxAt(machine, MACHINE_SIZES[machine.kind])),
  id,
  material: machine.kind,
  form: machine.kind === 'balloon' ? 'fixed' : 'solid',
  health: 1,
});

/** Ties each balloon to the first fixed block straight under it. */
export const tethersOf = (blocks: Block[]): Tether[] =>
  blocks.flatMap(({ id, material, x, y }) => {
    const hangs = (block: Block): boolean =>
      block.form === 'fixed' &&
      !isMachine(block) &&
      Math.abs(block.x - x) <= block.width / 2 &&
      block.y > y &&
      block.y - y < LONGEST_ROPE;
    const load =
      material === 'balloon' &&
      blocks
        .filter(hangs)
        .toSorted((a, b) => a.y - b.y)
        .at(0);
    return load ? { balloon: id, load: load.id } : [];
  });

export function blockWithId(blocks: Block[], id: number): Block | undefined {
  for (const block of blocks) if (block.id === id) return block;
  return undefined;
}

/** Lets go of each block that has lost a balloon. */
export function dropLoads({ state: { tethers, blocks }, physics }: FrontierSimulation): void {
  for (let index = tethers.length - 1; index >= 0; index--) {
    const load = blockWithId(blocks, tethers[index].load);
    const hangs = load?.form === 'fixed';
    if (hangs && blockWithId(blocks, tethers[index].balloon)) continue;
    tethers.splice(index, 1);
    if (!hangs) continue;
    physics.remove(load);
    load.form = 'solid';
    load.awake = true;
    physics.addBlock(load);
  }
}

/** One tick's push from every fan whose draught a missile is in. */
export function blow({ blocks }: FrontierState, missile: Moving): void {
  for (const { material, x, y, angle } of blocks) {
    if (material !== 'fan') continue;
    const upX = sin(angle);
    const upY = -cos(angle);
    const along = (missile.x - x) * upX + (missile.y - y) * upY;
    const across = (missile.y - y) * upX - (missile.x - x) * upY;
    if (along < 0 || along > DRAUGHT.length || Math.abs(across) > DRAUGHT.width / 2) continue;
    missile.vx += (upX * DRAUGHT.lift) / TICKS_PER_SECOND;
    missile.vy += (upY * DRAUGHT.lift) / TICKS_PER_SECOND;
  }
}

/** A generator that shields an enemy at this point. */
export function generatorFor({ blocks }: Pick<FrontierState, 'blocks'>, enemy: Point): Block | undefined {
  for (const block of blocks)
    if (block.material === 'generator' && distance(block, enemy) < SHIELD_RANGE) return block;
  return undefined;
}
