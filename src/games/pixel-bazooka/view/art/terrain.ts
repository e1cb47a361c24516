import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { type AtlasFrame, drawTiled, packPair } from '../../../../render/pixels/frames.ts';
import { groundAt } from '../../level/geometry.ts';
import { GROUND, type Level, WORLD } from '../../level/types.ts';
import { EDGE, LOAM, type Soil, TILE, VEGETATION } from './soil.ts';

/** How far the ground runs on beside the world, and how far plants do. */
const GROUND_REACH = 2048;
const PLANT_REACH = 460;
const PLANT_GAP = 23;
/** The soil reaches a little into the bedrock, so that a shake shows no edge. */
const FLOOR = WORLD + 8;

/** A rectangle filled with a repeating picture. `from` is the picture's pixel at its top left corner. */
type Patch = [frame: AtlasFrame, left: number, top: number, width: number, height: number, from?: number];

/** A patch whose texture lines up with its neighbours'. */
function strip(frame: AtlasFrame, left: number, right: number, top: number, height = frame.height): Patch {
  const from = packPair(left & (TILE - 1), frame.height === TILE ? top & (TILE - 1) : 0);
  return [frame, left, top, right - left, height, from];
}

const heights = new Int16Array(WORLD + 1);
/** Where the turf is gone: in a crater, or under a hazard. */
const bare = new Uint8Array(WORLD + 1);

const columnOf = (x: number): number => clamp(x, 0, WORLD);

/** The y of the ground as last drawn, at a whole `x`. */
export const surfaceAt = (x: number): number => heights[columnOf(x)];

function measure(level: Level, ground: readonly number[]): void {
  for (let x = 0; x <= WORLD; x++) {
    const y = (heights[x] = Math.round(groundAt(ground, x + 0.5)));
    const sunken = level.hazards.some((pit) => x >= pit.x && x < pit.x + pit.width && y > pit.y);
    bare[x] = Number(sunken || y > groundAt(level.ground, x + 0.5) + 1.5);
  }
}

function plantPatches(plants: AtlasFrame[]): Patch[] {
  const patches: Patch[] = [];
  for (let row = -PLANT_REACH; row < WORLD + PLANT_REACH; row += PLANT_GAP) {
    const x = row + ((row * row) % 13);
    const plant = plants.at(Math.abs(x) % 4);
    const foot = surfaceAt(x);
    if (plant && !bare[columnOf(x)] && foot <= GROUND && surfaceAt(x - 3) === surfaceAt(x + 3))
      patches.push([plant, x - (plant.width >> 1), foot + 1 - plant.height, plant.width, plant.height]);
  }
  return patches;
}

/** A column for each stretch of one height. */
function soilPatches(turf: AtlasFrame, { fill, lit, shaded, scorched, seam }: Soil): Patch[] {
  const soil = [];
  const trim: Patch[] = [];
  for (let start = 0, end = 1; start <= WORLD; start = end++) {
    const top = heights[start];
    while (end <= WORLD && heights[end] === top && bare[end] === bare[start]) end++;
    const left = start || -GROUND_REACH;
    const right = end > WORLD ? WORLD + GROUND_REACH : end;
    const before = surfaceAt(start - 1) - top;
    const after = surfaceAt(end) - top;
    // Each column reaches under its taller neighbour, or the sky would show through the join.
    soil.push(strip(fill, left - Number(before <= 0), right + Number(after < 0), top, FLOOR - top));
    if (before > 2) trim.push([lit, left + 1, top + 6, 2, before]);
    if (after > 2) trim.push([shaded, right - 4, top + 6, 3, after]);
    trim.push(strip(bare[start] ? scorched : turf, left, right, top));
    if (before > 1) trim.push([EDGE, left, top, 1, before]);
    if (after > 1) trim.push([EDGE, right - 1, top, 1, after]);
  }
  return [...soil, ...trim, strip(seam, -GROUND_REACH, WORLD + GROUND_REACH, FLOOR - seam.height + 1)];
}

let cache: { level: Level; ground: number[]; plants: Patch[]; soil: Patch[] } | undefined;

/** The patches are worked out again only when the ground has changed. */
function layOut(level: Level, ground: readonly number[]): NonNullable<typeof cache> {
  if (cache?.level === level && cache.ground.every((y, i) => y === ground[i])) return cache;
  const { plants, turf, soil = LOAM } = VEGETATION[level.theme];
  measure(level, ground);
  return (cache = {
    level,
    ground: [...ground],
    plants: plantPatches(plants),
    soil: soilPatches(turf, soil),
  });
}

function drawPatches(batch: Batch, patches: Patch[]): void {
  for (const [frame, x, y, width, height, from] of patches)
    drawTiled(batch, frame, x + width / 2, y + height / 2, width, height, from);
}

/** Behind all that is in play. Nothing grows in a crater. */
export const drawPlants = (batch: Batch, level: Level, ground = level.ground): void =>
  drawPatches(batch, layOut(level, ground).plants);

/** `ground` is the surface as it is now. Where it lies under the level's own, it is a crater. */
export const drawGround = (batch: Batch, level: Level, ground = level.ground): void =>
  drawPatches(batch, layOut(level, ground).soil);
