import { distance } from '../../../core/maths.ts';
import { groundAt, overlap } from './geometry.ts';
import { hasClearShot, lineOfFire } from './line-of-fire.ts';
import { barrelTops, type Candidate, floors, ledges, vacant } from './placement.ts';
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
export interface Overrides extends Partial<Record<BarrelKind | 'enemies', number>> {
  /** For each enemy in turn. */
  armour?: readonly (boolean | undefined)[];
  weapons?: readonly (Weapon | undefined)[];
}

/** A place scores no better for being further than this from its neighbours. */
const ENOUGH_SPACE = 48;

const nearest = (spot: Spot, others: readonly Spot[]): number =>
  Math.min(ENOUGH_SPACE, ...others.map((other) => distance(spot, other)));

const bestFirst = (places: Candidate[], score: (spot: Spot) => number): Candidate[] =>
  places
    .map((place) => ({ place, score: score(place) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ place }) => place);

/** Whether a low wall stands just in front. */
const isSheltered = ({ blocks }: Level, { x, y }: Spot): boolean =>
  blocks.some((block) => overlap(block, { x: x - 2 * CELL, y: y - 2 * CELL, width: CELL, height: CELL }));

const linesOfFire = (level: Level): Box[] => level.enemies.flatMap((enemy) => lineOfFire(level, enemy));

const withLedge = (level: Level, { ledge }: Candidate): Block[] =>
  ledge ? [...level.blocks, ledge] : level.blocks;

/** An extra enemy goes where it can shoot: behind cover, high up and away from the others, if possible. */
function addEnemy(level: Level, template: Enemy): void {
  const at = ({ x, y }: Spot): Enemy => ({ ...template, x, y });
  const score = (spot: Spot): number =>
    nearest(spot, level.enemies) +
    (isSheltered(level, spot) ? ENOUGH_SPACE / 2 : 0) +
    (spot.y < groundAt(level.ground, spot.x) ? ENOUGH_SPACE / 4 : 0);
  const ranked = (places: Iterable<Candidate>, keepClear: Box[] = []): Candidate[] =>
    bestFirst(vacant(level, places, ENEMY_SIZE, keepClear), score);
  const canShoot = (place: Candidate): boolean =>
    hasClearShot({ ...level, blocks: withLedge(level, place) }, at(place));

  const place =
    ranked(floors(level, ENEMY_SIZE)).find(canShoot) ??
    ranked(ledges(level), linesOfFire(level)).find(canShoot) ??
    ranked([...floors(level, ENEMY_SIZE), ...ledges(level)]).at(0);
  if (!place) return;
  level.blocks = withLedge(level, place);
  level.enemies.push(at(place));
}

/** A barrel goes near an enemy, and out of the lines of fire: on a floor, or else on a barrel or a ledge. */
function addBarrel(level: Level, kind: BarrelKind, lines: Box[]): void {
  const score = (spot: Spot): number => nearest(spot, level.barrels) / 4 - nearest(spot, level.enemies);
  const best = (places: Iterable<Candidate>, keepClear = lines): Candidate | undefined =>
    bestFirst(vacant(level, places, BARREL_SIZE, keepClear), score).at(0);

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
 * A copy of the level with the enemies and barrels that edit mode asks for. The last of the designed ones leave
 * first. A level with no floor or wall left for the extra ones gets fewer.
 */
export function populate(design: Level, overrides: Overrides): Level {
  const countOf = (kind: BarrelKind, end?: number): number =>
    design.barrels.slice(0, end).filter((barrel) => barrel.kind === kind).length;
  const equip = (enemy: Enemy, index: number): Enemy => ({
    ...enemy,
    armoured: overrides.armour?.[index] ?? enemy.armoured,
    weapon: overrides.weapons?.[index] ?? enemy.weapon,
  });
  const level = {
    ...design,
    enemies: design.enemies.slice(0, overrides.enemies).map(equip),
    barrels: design.barrels.filter(({ kind }, index) => countOf(kind, index) < (overrides[kind] ?? Infinity)),
  };
  for (let i = design.enemies.length; i < (overrides.enemies ?? 0); i++)
    addEnemy(level, equip(design.enemies[i % design.enemies.length], i));
  let lines;
  for (const kind of BARREL_KINDS)
    for (let i = countOf(kind); i < (overrides[kind] ?? 0); i++)
      addBarrel(level, kind, (lines ??= linesOfFire(level)));
  return level;
}
