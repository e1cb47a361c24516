import { findClearShot } from '../rules/enemy-ai.ts';
import { entitiesOf } from '../rules/entities.ts';
import { fly } from '../rules/flight.ts';
import { newPlayer } from '../rules/player.ts';
import type { Box, Enemy, Level } from './types.ts';

/** How far to each side of a shot must stay clear. */
const CLEARANCE = 2;

/** The path of an enemy's shot at the standing player, at the usual gravity. It is empty if there is none. */
export function lineOfFire(level: Level, enemy: Enemy): Box[] {
  const entities = entitiesOf({ ...level, walls: [], enemies: [enemy] });
  const state = { ...entities, level, options: { gravity: 1 }, player: { ...newPlayer(1), aiming: true } };
  const shot = findClearShot(state, entities.enemies[0]);
  if (!shot) return [];
  const line = [];
  do line.push({ x: shot.x - CLEARANCE, y: shot.y - CLEARANCE, width: 2 * CLEARANCE, height: 2 * CLEARANCE });
  while (!fly(state, shot));
  return line;
}

export const hasClearShot = (level: Level, enemy: Enemy): boolean => lineOfFire(level, enemy).length > 0;
