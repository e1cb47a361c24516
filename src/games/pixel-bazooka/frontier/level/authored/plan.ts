import type { Message } from '../../../../../core/catalogue.ts';
import { shapeGround } from '../../../level/building-parts.ts';
import { type Enemy, type PowerUp, WEAPONS } from '../../../level/types.ts';
import { armed } from '../garrison.ts';
import type { Site } from '../parts.ts';
import {
  emptyFrontier,
  type FrontierLevel,
  type Landscape,
  MISSILE_KINDS,
  type MissileKind,
} from '../types.ts';

/** An authored level. It is measured in cells, but for its power-up. */
export interface Plan {
  name: Message;
  par: number;
  wind?: number;
  missiles: Partial<Record<MissileKind, number>>;
  /** The column and the row of each corner. */
  ground: string;
  /**
   * A word for each place that `build` makes for an enemy: its weapon's first letter, a capital if it has armour,
   * with `!` if it fires volleys. `-` leaves the place empty.
   */
  enemies: string;
  /** The same for barrels: `t` is TNT, and `p` plain. */
  barrels?: string;
  powerUp?: PowerUp;
  build(site: Site): void;
}

const enemyOf = (word: string): Omit<Enemy, 'x' | 'y'> => ({
  armoured: word[0] !== word[0].toLowerCase(),
  weapon: WEAPONS.find((weapon) => weapon[0] === word[0].toLowerCase())!,
  behaviour: word.endsWith('!') ? 'volley' : 'peek',
});

export function buildPlan(plan: Plan, theme: Landscape): FrontierLevel {
  const { name, par, wind = 0, missiles, enemies, barrels = '-', powerUp } = plan;
  const level: FrontierLevel = { ...emptyFrontier(name.english), theme, par, wind };
  const site: Site = { level, enemySpots: [], barrelSpots: [] };
  shapeGround(
    site,
    plan.ground.split(', ').map((corner) => corner.split(' ').map(Number) as [number, number]),
  );
  plan.build(site);
  level.barrels = barrels
    .split(' ')
    .flatMap((word, index) =>
      word === '-' ? [] : { ...site.barrelSpots[index], kind: word === 't' ? 'tnt' : 'plain' },
    );
  level.enemies = enemies.split(' ').flatMap((word, index) => {
    if (word === '-') return [];
    const enemy = { ...site.enemySpots[index], ...enemyOf(word) };
    return armed(level, enemy) ?? enemy;
  });
  level.missiles = MISSILE_KINDS.flatMap((kind) => (missiles[kind] ? { kind, count: missiles[kind] } : []));
  if (powerUp) level.powerUps.push({ ...powerUp });
  return level;
}
