// No blast digs left of `BUILD_FROM`, so high ground there would wall the player in for good.
import { BUILD_FROM, GROUND_STEP, type Level, PLAYER_X } from './types.ts';

/** A point of the ground, kept under a slope of 45° from the player's feet. */
function lowered(y: number, index: number, ground: number[]): number {
  const x = index * GROUND_STEP;
  return x > PLAYER_X && x < BUILD_FROM ? Math.max(y, ground[PLAYER_X / GROUND_STEP] - (x - PLAYER_X)) : y;
}

export const isWalledIn = ({ ground }: Level): boolean =>
  ground.some((y, index) => y !== lowered(y, index, ground));

/** Returns the same level if it has no such cliff. */
export const withCliffLowered = (level: Level): Level =>
  isWalledIn(level) ? { ...level, ground: level.ground.map(lowered) } : level;
