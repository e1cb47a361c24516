import { groundThrough } from './geometry.ts';
import {
  type Box,
  CELL,
  type Form,
  GROUND,
  type HazardKind,
  type Level,
  type Material,
  type Spot,
} from './types.ts';

// The parts that fortresses are built from. Everything here is measured in cells.

export const GROUND_ROW = GROUND / CELL;
/** From one floor to the next. */
const STOREY = 6;

const HEADROOM = STOREY - 1;
const SILL = 2;
const MERLON_PITCH = 2;

/** A level under construction. */
export interface BuildSite {
  level: Level;
  /** Places behind cover, for enemies. */
  enemySpots: Spot[];
  /** Places for barrels, where they would do harm. */
  barrelSpots: Spot[];
}

/** A stretch of floor: its left end, its width and the row that it lies on top of. */
export interface Floor {
  x: number;
  width: number;
  row: number;
}

export interface Style {
  walls: Material;
  roof: Material;
  /** Of the front wall. */
  thickness: number;
}

type Cells = [x: number, row: number, width: number, height: number];

const inPixels = ([x, row, width, height]: Cells): Box => ({
  x: x * CELL,
  y: row * CELL,
  width: width * CELL,
  height: height * CELL,
});

export function addBlock({ level }: BuildSite, material: Material, cells: Cells, form: Form = 'solid'): void {
  level.blocks.push({ ...inPixels(cells), material, form });
}

export function shapeGround({ level }: BuildSite, corners: readonly [x: number, row: number][]): void {
  level.ground = groundThrough(corners.map(([x, row]) => ({ x: x * CELL, y: row * CELL })));
}

export function addHazard({ level }: BuildSite, kind: HazardKind, { x, width, row }: Floor): void {
  level.hazards.push({ kind, x: x * CELL, y: row * CELL, width: width * CELL });
}

/** A low wall with a spot for an enemy behind it. */
export function parapet(site: BuildSite, { x, row }: Floor, material: Material, thickness = 1): void {
  addBlock(site, material, [x, row - SILL, thickness, SILL]);
  site.enemySpots.push({ x: (x + thickness + 1) * CELL - 1, y: row * CELL });
}

/** A room with a window towards the player. Returns its roof, which juts out by `eaves` on both sides. */
export function room(site: BuildSite, floor: Floor, { walls, roof, thickness }: Style, eaves = 0): Floor {
  const { x, width, row } = floor;
  const top = row - HEADROOM;
  const back = x + width - 1;
  site.level.walls.push({ ...inPixels([x, top, width, HEADROOM]), material: walls });
  parapet(site, floor, walls, thickness);
  addBlock(site, walls, [x, top, thickness, HEADROOM - SILL], 'window');
  addBlock(site, walls, [back, top, 1, HEADROOM]);
  if (width - thickness >= 5) site.barrelSpots.push({ x: (back - 1) * CELL - 1, y: row * CELL });
  return slab(site, { x: x - eaves, width: width + 2 * eaves, row: top }, roof);
}

/** Returns the floor that the slab makes. */
export function slab(site: BuildSite, { x, width, row }: Floor, material: Material): Floor {
  addBlock(site, material, [x, row - 1, width, 1]);
  return { x, width, row: row - 1 };
}

/** A wooden deck on two legs. Returns the deck. */
export function stilts(site: BuildSite, { x, width, row }: Floor, height: number): Floor {
  for (const leg of [x, x + width - 1]) addBlock(site, 'wood', [leg, row - height, 1, height]);
  if (height > 2 && width > 4) site.barrelSpots.push({ x: (x + width / 2) * CELL, y: row * CELL });
  return slab(site, { x, width, row: row - height }, 'wood');
}

export function battlements(site: BuildSite, { x, width, row }: Floor): void {
  for (let at = x; at < x + width; at += MERLON_PITCH + 1)
    addBlock(site, 'stone', [at, row - 1, Math.min(MERLON_PITCH, x + width - at), 1]);
}

/** A stepped gable. */
export function gable(site: BuildSite, floor: Floor, material: Material): void {
  for (let tier = floor; tier.width > 2;)
    tier = slab(site, { x: tier.x + 1, width: tier.width - 2, row: tier.row }, material);
}

/** An open roof to shoot from. */
export function lookout(site: BuildSite, floor: Floor, material: Material): void {
  parapet(site, floor, material);
  addBlock(site, material, [floor.x + floor.width - 1, floor.row - SILL, 1, SILL]);
}

/** Rooms one above another. Returns the top roof, which alone has eaves. */
export function tower(site: BuildSite, base: Floor, storeys: number, style: Style, eaves = 0): Floor {
  let floor = base;
  for (let left = storeys; left > 1; left--) floor = room(site, floor, style);
  return room(site, floor, style, eaves);
}
