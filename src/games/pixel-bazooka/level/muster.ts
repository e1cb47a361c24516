import { distance } from '../../../core/maths.ts';
import { groundAt } from './geometry.ts';
import { freeSpots, seesPlayer } from './spots.ts';
import {
  BARREL_KINDS,
  BARREL_SIZE,
  type BarrelKind,
  type Enemy,
  ENEMY_SIZE,
  type Level,
  type Spot,
  type Weapon,
} from './types.ts';

/** What edit mode asks of a level. Whatever is left out stays as designed. */
export interface Orders extends Partial<Record<BarrelKind | 'enemies', number>> {
  /** For each enemy in turn. */
  armour?: readonly (boolean | undefined)[];
  weapons?: readonly (Weapon | undefined)[];
}

/** Further than this from its neighbours, a thing gains nothing. */
const ELBOW_ROOM = 48;

const nearest = (spot: Spot, others: readonly Spot[]): number =>
  Math.min(ELBOW_ROOM, ...others.map((other) => distance(spot, other)));

function best(spots: Spot[], merit: (spot: Spot) => number): Spot | undefined {
  const merits = spots.map(merit);
  return spots[merits.indexOf(Math.max(...merits))];
}

/** A recruit is equipped like one of the garrison, and posted where it can shoot, in the fortress if possible. */
function recruit(level: Level, like: Enemy): void {
  const post = best(
    freeSpots(level, ENEMY_SIZE),
    (spot) =>
      (seesPlayer(level, spot) ? 2 * ELBOW_ROOM : 0) +
      (spot.y < groundAt(level.ground, spot.x) ? ELBOW_ROOM / 2 : 0) +
      nearest(spot, level.enemies) +
      spot.x / 16,
  );
  if (post) level.enemies.push({ ...like, ...post });
}

/** Barrels go near enemies, spread out, and are stacked only when the floors are full. */
function stock(level: Level, kind: BarrelKind): void {
  const floors = freeSpots(level, BARREL_SIZE);
  const stacks = (): Spot[] => freeSpots(level, BARREL_SIZE, level.barrels);
  const place =
    best(floors, (spot) => nearest(spot, level.barrels) / 4 - nearest(spot, level.enemies)) ??
    best(stacks(), (spot) => spot.y);
  if (place) level.barrels.push({ kind, ...place });
}

/**
 * A copy of the level with the enemies and barrels that were ordered. The last of the designed ones leave
 * first, and extra ones stand wherever there is room, so a level with no room left gets fewer.
 */
export function muster(design: Level, orders: Orders): Level {
  const countOf = (kind: BarrelKind, end?: number): number =>
    design.barrels.slice(0, end).filter((barrel) => barrel.kind === kind).length;
  const level = {
    ...design,
    enemies: design.enemies.slice(0, orders.enemies),
    barrels: design.barrels.filter(({ kind }, index) => countOf(kind, index) < (orders[kind] ?? Infinity)),
  };
  for (let i = design.enemies.length; i < (orders.enemies ?? 0); i++)
    recruit(level, design.enemies[i % design.enemies.length]);
  for (const kind of BARREL_KINDS)
    for (let i = countOf(kind); i < (orders[kind] ?? 0); i++) stock(level, kind);
  level.enemies = level.enemies.map((enemy, index) => ({
    ...enemy,
    armoured: orders.armour?.[index] ?? enemy.armoured,
    weapon: orders.weapons?.[index] ?? enemy.weapon,
  }));
  return level;
}
