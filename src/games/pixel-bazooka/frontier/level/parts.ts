// The frontier's buildings, measured in cells. The authored levels and the endless fortresses both use them.
import {
  addBlock,
  type BuildSite,
  type Floor,
  gable,
  parapet,
  room,
  slab,
  type Style,
} from '../../level/building-parts.ts';
import { CELL, type Material } from '../../level/types.ts';
import type { BossKind, FrontierLevel, MachineKind } from './types.ts';

export interface Site extends BuildSite {
  level: FrontierLevel;
}

export const at = (x: number, width: number, row: number): Floor => ({ x, width, row });

/** The same floor, `by` cells shorter at each end. */
export const inset = ({ x, width, row }: Floor, by: number): Floor => at(x + by, width - 2 * by, row);

export const TIMBER: Style = { walls: 'wood', roof: 'wood', thickness: 1 };
export const MASONRY: Style = { walls: 'stone', roof: 'stone', thickness: 1 };
export const BASTION: Style = { ...MASONRY, thickness: 2 };

/** `x` is its middle and `row` its foot. */
export function addMachine({ level }: Site, kind: MachineKind, x: number, row: number): void {
  level.machines.push({ kind, x: x * CELL, y: row * CELL });
}

export function addBoss({ level }: Site, kind: BossKind, x: number, row: number): void {
  level.bosses.push({ kind, x: x * CELL, y: row * CELL });
}

export function barrelSpot(site: Site, x: number, row: number): void {
  site.barrelSpots.push({ x: x * CELL, y: row * CELL });
}

/** A steel front with a slit to shoot through, and a steel roof. Returns the roof. */
function steelCover(site: Site, { x, width, row }: Floor, walled = width): Floor {
  site.level.walls.push({
    x: x * CELL,
    y: (row - 5) * CELL,
    width: walled * CELL,
    height: 5 * CELL,
    material: 'wood',
  });
  addBlock(site, 'steel', [x, row - 3, 1, 3], 'fixed');
  addBlock(site, 'steel', [x, row - 5, 1, 1], 'fixed');
  addBlock(site, 'steel', [x, row - 6, width, 1], 'fixed');
  site.enemySpots.push({ x: (x + 2) * CELL - 1, y: row * CELL });
  return at(x, width, row - 6);
}

/** A steel room on the ground, with a buried floor. Only a drill, or a shot through the slit, gets in. */
export function pillbox(site: Site, floor: Floor): Floor {
  const { x, width, row } = floor;
  addBlock(site, 'steel', [x + width - 1, row - 5, 1, 5], 'fixed');
  addBlock(site, 'steel', [x, row, width, 1], 'fixed');
  return steelCover(site, floor);
}

/** A rubber board that stands on the ground. */
export function board(site: Site, x: number, row: number, height: number): void {
  addBlock(site, 'rubber', [x, row - height, 1, height + 1], 'fixed');
}

/** A steel shelter that is open at the back, where a rubber board sends missiles in. Returns its roof. */
export function canopy(site: Site, { x, width, row }: Floor): Floor {
  board(site, x + width - 1, row, 11);
  addBlock(site, 'steel', [x, row, width - 1, 1], 'fixed');
  return steelCover(site, at(x, width - 5, row), 4);
}

/** A steel cabin on a mast, open underneath, with a fan to lift missiles in. It is seven cells wide. */
export function eyrie(site: Site, { x, row }: Floor, lift: number): Floor {
  addBlock(site, 'steel', [x + 6, row - lift - 5, 1, 5], 'fixed');
  addBlock(site, 'steel', [x + 6, row - lift, 1, lift + 1], 'fixed');
  addBlock(site, 'steel', [x, row - lift, 3, 1], 'fixed');
  addMachine(site, 'fan', x + 2.5, row);
  return steelCover(site, at(x, 7, row - lift), 3);
}

/** A wooden room under a steel weight, which turns lobs away but crushes the room when a prop goes. */
export function press(site: Site, floor: Floor): Floor {
  const { x, width, row } = room(site, floor, TIMBER);
  addBlock(site, 'steel', [x, row - 2, width, 2]);
  return at(x, width, row - 2);
}

/** Wooden storeys, each under wide eaves. */
export function pagoda(site: Site, base: Floor, storeys: number): void {
  let floor = base;
  for (let storey = 0; storey < storeys; storey++) floor = inset(room(site, floor, TIMBER, 1), 1);
  gable(site, floor, 'wood');
}

/** Courses of large stones, each narrower than the last. Returns the top. */
export function steps(site: Site, base: Floor, courses: number): Floor {
  let floor = base;
  for (let course = 0; course < courses; course++) {
    const { x, width, row } = course ? inset(floor, 1) : floor;
    const stones = Math.ceil(width / 4);
    const edge = (stone: number): number => x + Math.round((stone * width) / stones);
    for (let stone = 0; stone < stones; stone++)
      addBlock(site, 'stone', [edge(stone), row - 2, edge(stone + 1) - edge(stone), 2]);
    floor = at(x, width, row - 2);
  }
  return floor;
}

/** Two stone piers and a lintel, with a place for a barrel between them. Returns the top. */
export function arch(
  site: Site,
  { x, width, row }: Floor,
  height: number,
  lintel: Material = 'stone',
): Floor {
  for (const pier of [x, x + width - 1]) addBlock(site, 'stone', [pier, row - height, 1, height]);
  barrelSpot(site, x + width / 2, row);
  return slab(site, at(x, width, row - height), lintel);
}

/** A stack of stone drums that falls full length, under a steel cap. */
export function chimney(site: Site, x: number, row: number, drums: number): void {
  for (let drum = 1; drum <= drums; drum++) addBlock(site, 'stone', [x, row - 3 * drum, 2, 3]);
  addBlock(site, 'steel', [x, row - 3 * drums - 1, 2, 1]);
}

/** A deck in the air, which falls when either of its balloons bursts. */
export function raft(site: Site, deck: Floor, material: Material = 'wood'): Floor {
  const { x, width, row } = deck;
  addBlock(site, material, [x, row, width, 1], 'fixed');
  for (const along of width < 6 ? [width / 2] : [1, width - 1])
    addMachine(site, 'balloon', x + along, row - 6);
  return deck;
}

/** Low walls one behind another, with room for an enemy behind each. */
export function trenches(site: Site, { x, width, row }: Floor, material: Material): void {
  for (let wall = x; wall + 3 <= x + width; wall += 4) parapet(site, at(wall, 3, row), material);
}

/** A generator behind a wall. */
export function powerhouse(site: Site, { x, row }: Floor, material: Material): void {
  addBlock(site, material, [x, row - 4, 1, 4], material === 'steel' ? 'fixed' : 'solid');
  addMachine(site, 'generator', x + 2.25, row);
}
