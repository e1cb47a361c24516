import { distance } from '../../../core/maths.ts';
import { groundAt, overlap } from './geometry.ts';
import { freeSpots, hasOpening } from './spots.ts';
import {
  BARREL_KINDS,
  BARREL_SIZE,
  type BarrelKind,
  CELL,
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

const bestFirst = (spots: Spot[], merit: (spot: Spot) => number): Spot[] =>
  spots
    .map((spot) => ({ spot, merit: merit(spot) }))
    .toSorted((a, b) => b.merit - a.merit)
    .map(({ spot }) => spot);

/** Whether a low wall stands just in front. */
const isSheltered = ({ blocks }: Level, { x, y }: Spot): boolean =>
  blocks.some((block) => overlap(block, { x: x - 2 * CELL, y: y - 2 * CELL, width: CELL, height: CELL }));

/** A recruit is posted where it can shoot: behind cover, high up and away from the others, if possible. */
function recruit(level: Level, kit: Enemy): void {
  const posts = bestFirst(
    freeSpots(level, ENEMY_SIZE),
    (spot) =>
      nearest(spot, level.enemies) +
      (isSheltered(level, spot) ? ELBOW_ROOM / 2 : 0) +
      (spot.y < groundAt(level.ground, spot.x) ? ELBOW_ROOM / 4 : 0),
  );
  const post = posts.find((spot) => hasOpening(level, { ...kit, ...spot })) ?? posts.at(0);
  if (post) level.enemies.push({ ...kit, ...post });
}

/** Barrels go near enemies, spread out, and are stacked only when the floors are full. */
function stock(level: Level, kind: BarrelKind): void {
  const floors = freeSpots(level, BARREL_SIZE);
  const stacks = (): Spot[] => freeSpots(level, BARREL_SIZE, level.barrels);
  const place =
    bestFirst(floors, (spot) => nearest(spot, level.barrels) / 4 - nearest(spot, level.enemies)).at(0) ??
    bestFirst(stacks(), (spot) => spot.y).at(0);
  if (place) level.barrels.push({ kind, ...place });
}

/**
 * A copy of the level with the enemies and barrels that were ordered. The last of the designed ones leave
 * first, and extra ones stand wherever there is room, so a level with no room left gets fewer.
 */
export function muster(design: Level, orders: Orders): Level {
  const countOf = (kind: BarrelKind, end?: number): number =>
    design.barrels.slice(0, end).filter((barrel) => barrel.kind === kind).length;
  const equip = (enemy: Enemy, index: number): Enemy => ({
    ...enemy,
    armoured: orders.armour?.[index] ?? enemy.armoured,
    weapon: orders.weapons?.[index] ?? enemy.weapon,
  });
  const level = {
    ...design,
    enemies: design.enemies.slice(0, orders.enemies).map(equip),
    barrels: design.barrels.filter(({ kind }, index) => countOf(kind, index) < (orders[kind] ?? Infinity)),
  };
  for (let i = design.enemies.length; i < (orders.enemies ?? 0); i++)
    recruit(level, equip(design.enemies[i % design.enemies.length], i));
  for (const kind of BARREL_KINDS)
    for (let i = countOf(kind); i < (orders[kind] ?? 0); i++) stock(level, kind);
  return level;
}
