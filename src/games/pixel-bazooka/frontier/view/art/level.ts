import type { Batch } from '../../../../../render/batch.ts';
import { entitiesOf } from '../../../rules/entities.ts';
import { drawLevel } from '../../../view/art/level.ts';
import { BOSS_SIZES, type FrontierLevel } from '../../level/types.ts';
import { blockWithId, machineBlock, tethersOf } from '../../rules/machines.ts';
import { drawBoss } from './bosses.ts';
import { drawMachine, drawRope } from './machines.ts';

/** A level of either format as it was designed, with no physics. Call `addFrontierArt` first. */
export function drawFrontierLevel(batch: Batch, level: FrontierLevel): void {
  drawLevel(batch, level);
  const machines = level.machines.map((machine, index) => machineBlock(machine, level.blocks.length + index));
  const blocks = [...entitiesOf({ ...level, walls: [] }).blocks, ...machines];
  for (const { balloon, load } of tethersOf(blocks))
    drawRope(batch, blockWithId(blocks, balloon)!, blockWithId(blocks, load)!);
  for (const [index, { kind }] of level.machines.entries()) drawMachine(batch, kind, machines[index], 0, 0);
  for (const { kind, x, y } of level.bosses) drawBoss(batch, kind, x, y - BOSS_SIZES[kind].height / 2, 0);
}
