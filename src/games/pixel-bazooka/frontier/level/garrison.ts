import { hasClearShot } from '../../level/line-of-fire.ts';
import { type Enemy, type Level, WEAPONS } from '../../level/types.ts';

/** The enemy with its own weapon if that reaches the player, or else with one that does, if any. */
export const armed = (level: Level, enemy: Enemy): Enemy | undefined =>
  [enemy.weapon, ...WEAPONS.filter((weapon) => weapon !== enemy.weapon)]
    .map((weapon) => ({ ...enemy, weapon }))
    .find((each) => hasClearShot(level, each));
