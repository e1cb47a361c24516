import { boxAt } from '../level/geometry.ts';
import { BARREL_SIZE, type Box, ENEMY_SIZE, type Level } from '../level/types.ts';
import { gapTo } from './collision.ts';
import type { BackWall, Block, Body, Entities } from './state.ts';

export const WHOLE_ARMOUR = 2;

export const bodyOf = ({ x, y, width, height }: Box): Body => ({
  x: x + width / 2,
  y: y + height / 2,
  vx: 0,
  vy: 0,
  angle: 0,
  spin: 0,
  width,
  height,
  awake: false,
});

function backWalls({ walls }: Level, blocks: Block[]): BackWall[] {
  if (blocks.length === 0) return [];
  return walls.map((wall) => {
    const gaps = blocks.map((block) => gapTo(block, { x: wall.x + wall.width / 2, y: wall.y - 1 }));
    const { id, y } = blocks[gaps.indexOf(Math.min(...gaps))];
    return { ...wall, roof: id, roofY: y };
  });
}

/** A level before the first shot, with every body asleep. */
export function entitiesOf(level: Level): Entities {
  const blocks = level.blocks.map((block, id) => ({
    ...bodyOf(block),
    id,
    material: block.material,
    form: block.form,
    health: 1,
  }));
  return {
    ground: [...level.ground],
    blocks,
    walls: backWalls(level, blocks),
    barrels: level.barrels.map((barrel) => ({
      ...bodyOf(boxAt(barrel, BARREL_SIZE)),
      kind: barrel.kind,
      fuse: 0,
    })),
    enemies: level.enemies.map((enemy, index) => ({
      ...bodyOf(boxAt(enemy, ENEMY_SIZE)),
      weapon: enemy.weapon,
      behaviour: enemy.behaviour,
      armour: enemy.armoured ? WHOLE_ARMOUR : 0,
      phase: 'hiding',
      timer: 20 + 25 * index,
      grace: 0,
      rush: 0,
      slope: 0,
      limbs: [],
    })),
    shards: [],
    powerUps: level.powerUps.map((powerUp) => ({ ...powerUp })),
    projectiles: [],
    nextId: blocks.length,
  };
}
