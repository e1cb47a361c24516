import { distance } from '../../../core/maths.ts';
import { groundAt, overlap } from './geometry.ts';
import { hasOpening, lineOfFire } from './openings.ts';
import { barrelTops, floors, ledges, type Place, vacant } from './spots.ts';
import {
  BARREL_KINDS,
  BARREL_SIZE,
  type BarrelKind,
  type Block,
  type Box,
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

const bestFirst = (places: Place[], merit: (spot: Spot) => number): Place[] =>
  places
    .map((place) => ({ place, merit: merit(place) }))
    .toSorted((a, b) => b.merit - a.merit)
    .map(({ place }) => place);

/** Whether a low wall stands just in front. */
const isSheltered = ({ blocks }: Level, { x, y }: Spot): boolean =>
  blocks.some((block) => overlap(block, { x: x - 2 * CELL, y: y - 2 * CELL, width: CELL, height: CELL }));

const linesOfFire = (level: Level): Box[] => level.enemies.flatMap((enemy) => lineOfFire(level, enemy));

const withLedge = (level: Level, { ledge }: Place): Block[] =>
  ledge ? [...level.blocks, ledge] : level.blocks;

/** A recruit is posted where it can shoot: behind cover, high up and away from the others, if possible. */
function recruit(level: Level, kit: Enemy): void {
  const at = ({ x, y }: Spot): Enemy => ({ ...kit, x, y });
  const merit = (spot: Spot): number =>
    nearest(spot, level.enemies) +
    (isSheltered(level, spot) ? ELBOW_ROOM / 2 : 0) +
    (spot.y < groundAt(level.ground, spot.x) ? ELBOW_ROOM / 4 : 0);
  const posts = (places: Iterable<Place>, keepClear: Box[] = []): Place[] =>
    bestFirst(vacant(level, places, ENEMY_SIZE, keepClear), merit);
  const canShoot = (place: Place): boolean =>
    hasOpening({ ...level, blocks: withLedge(level, place) }, at(place));

  const post =
    posts(floors(level, ENEMY_SIZE)).find(canShoot) ??
    posts(ledges(level), linesOfFire(level)).find(canShoot) ??
    posts([...floors(level, ENEMY_SIZE), ...ledges(level)]).at(0);
  if (!post) return;
  level.blocks = withLedge(level, post);
  level.enemies.push(at(post));
}

/** A barrel goes near an enemy, and out of the lines of fire: on a floor, or else on a barrel or a ledge. */
function stock(level: Level, kind: BarrelKind, lines: Box[]): void {
  const merit = (spot: Spot): number => nearest(spot, level.barrels) / 4 - nearest(spot, level.enemies);
  const best = (places: Iterable<Place>, keepClear = lines): Place | undefined =>
    bestFirst(vacant(level, places, BARREL_SIZE, keepClear), merit).at(0);

  const place =
    best(floors(level, BARREL_SIZE)) ??
    best(barrelTops(level)) ??
    best(ledges(level)) ??
    best([...floors(level, BARREL_SIZE), ...barrelTops(level), ...ledges(level)], []);
  if (!place) return;
  level.blocks = withLedge(level, place);
  level.barrels.push({ kind, x: place.x, y: place.y });
}

/**
 * A copy of the level with the enemies and barrels that were ordered. The last of the designed ones leave
 * first. A level with no floor or wall left for the extra ones gets fewer.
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
  let lines;
  for (const kind of BARREL_KINDS)
    for (let i = countOf(kind); i < (orders[kind] ?? 0); i++)
      stock(level, kind, (lines ??= linesOfFire(level)));
  return level;
}
