import type { Batch } from '../../../../render/batch.ts';

import { drawFrame } from '../../../../render/pixels/frames.ts';
import { groundAt } from '../../level/geometry.ts';
import { type Barrel, BARREL_SIZE, type Block, type Enemy, type Level, PLAYER_X } from '../../level/types.ts';
import { BARRIER } from '../../rules/state.ts';
import { drawBarrier, drawHero, drawRaider, Pose } from './figures.ts';
import { drawHazard } from './hazards.ts';
import { drawBlock, drawWall } from './masonry.ts';
import { BARRELS, drawPowerUp } from './props.ts';
import { drawGround, drawPlants } from './terrain.ts';

const pose = new Pose();

function drawPlannedBlock(batch: Batch, block: Block): void {
  drawBlock(
    batch,
    block,
    { x: block.x + block.width / 2, y: block.y + block.height / 2, angle: 0 },
    (block.x + block.y) >> 3,
  );
}

function drawPlannedBarrel(batch: Batch, { kind, x, y }: Barrel): void {
  drawFrame(batch, BARRELS[kind], x, y - BARREL_SIZE.height / 2);
}

function drawPlannedEnemy(batch: Batch, { x, y, weapon, armoured }: Enemy): void {
  drawRaider(batch, weapon, armoured ? 2 : 0, Object.assign(pose, { x, y }));
}

/** A level as it was designed, with no physics. Draw a `Sky` first, and give the view the palette's `atlas`. */
export function drawLevel(batch: Batch, level: Level): void {
  // The ground is laid out once for each level object, and the editor changes its own in place.
  const land = { ...level };
  drawPlants(batch, land);
  for (const wall of level.walls) drawWall(batch, wall);
  for (const hazard of level.hazards) drawHazard(batch, hazard, 0);
  drawGround(batch, land);
  for (const block of level.blocks) drawPlannedBlock(batch, block);
  for (const barrel of level.barrels) drawPlannedBarrel(batch, barrel);
  for (const enemy of level.enemies) drawPlannedEnemy(batch, enemy);
  for (const powerUp of level.powerUps) drawPowerUp(batch, powerUp, 0);
  drawHero(batch, Object.assign(pose, { x: PLAYER_X, y: groundAt(level.ground, PLAYER_X) }));
  drawBarrier(batch, groundAt(level.ground, BARRIER.x), BARRIER.health);
}
