import { fly } from '../rules/flight.ts';
import { findOpening } from '../rules/garrison.ts';
import { newPlayer } from '../rules/player.ts';
import { sceneOf } from '../rules/scene.ts';
import type { Box, Enemy, Level } from './types.ts';

/** How far to each side of a shot must stay clear. */
const BERTH = 2;

/** The way of an enemy's shot at the standing player, at the usual gravity. It is empty if there is none. */
export function lineOfFire(level: Level, enemy: Enemy): Box[] {
  const scene = sceneOf({ ...level, walls: [], enemies: [enemy] });
  const field = { ...scene, level, options: { gravity: 1 }, player: { ...newPlayer(1), aiming: true } };
  const shot = findOpening(field, scene.enemies[0]);
  if (!shot) return [];
  const line = [];
  do line.push({ x: shot.x - BERTH, y: shot.y - BERTH, width: 2 * BERTH, height: 2 * BERTH });
  while (!fly(field, shot));
  return line;
}

export const hasOpening = (level: Level, enemy: Enemy): boolean => lineOfFire(level, enemy).length > 0;
