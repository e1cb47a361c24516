import type { Batch } from '../../../../render/batch.ts';
import { drawFrame } from '../../../../render/pixels/frames.ts';
import { groundAt } from '../../level/geometry.ts';
import { BARREL_SIZE, type Level, PLAYER_X } from '../../level/types.ts';
import { bodyOf, WHOLE_ARMOUR } from '../../rules/entities.ts';
import { BARRIER } from '../../rules/state.ts';
import { drawBlock, drawWall } from './blocks.ts';
import { drawHazard } from './hazards.ts';
import { drawBarrier, drawEnemy, drawPlayer, Pose } from './poses.ts';
import { BARRELS, drawPowerUp } from './props.ts';
import { drawGround, drawPlants } from './terrain.ts';

const pose = new Pose();

/** A level as it was designed, with no physics. Draw a `Sky` first, and give the view the palette's `atlas`. */
export function drawLevel(batch: Batch, level: Level): void {
  // The ground is laid out once for each level object, and the editor changes its own in place.
  const land = { ...level };
  drawPlants(batch, land);
  for (const wall of level.walls) drawWall(batch, wall);
  for (const hazard of level.hazards) drawHazard(batch, hazard, 0);
  drawGround(batch, land);
  for (const block of level.blocks) drawBlock(batch, block, bodyOf(block), (block.x + block.y) >> 3);
  for (const { kind, x, y } of level.barrels) drawFrame(batch, BARRELS[kind], x, y - BARREL_SIZE.height / 2);
  for (const { x, y, weapon, armoured } of level.enemies)
    drawEnemy(batch, weapon, armoured ? WHOLE_ARMOUR : 0, Object.assign(pose, { x, y }));
  for (const powerUp of level.powerUps) drawPowerUp(batch, powerUp, 0);
  drawPlayer(batch, Object.assign(pose, { x: PLAYER_X, y: groundAt(level.ground, PLAYER_X) }));
  drawBarrier(batch, groundAt(level.ground, BARRIER.x), BARRIER.health);
}
