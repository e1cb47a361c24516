import type { Batch } from '../../../render/batch.ts';
import type { Rect } from '../../../render/camera.ts';
import { drawFrame, drawPart, type Frame, pair } from '../../../render/pixels/frames.ts';
import { paint, pixelAt } from '../../../render/pixels/picture.ts';
import { groundAt } from '../level/geometry.ts';
import { GROUND, type Level, type Theme, WORLD } from '../level/types.ts';
import { atlas, BLACK, grain, ink, picture, ramp, rgb, sprite } from './palette.ts';

const TILE = 64;
const PLANT_GAP = 23;
const MOST_PLANTS_BESIDE = 30;
/** Sprites reach this far past the box and into the bedrock, so that a shake shows no edge. */
const MARGIN = 8;
const FLOOR = WORLD + MARGIN;

const LIT_SOIL = rgb('i');
const SHADED_SOIL = rgb('g');

const PEBBLES = ['.ii. iiig .gg.', '.443. 43332 .222g', 'ii. .gg', 'gg', 'i'].map(picture);
const SOIL = atlas.add(
  paint(TILE, TILE, (x, y) => {
    const luck = grain(x >> 3, y >> 3);
    const pebble = PEBBLES[Math.floor(luck * 6.5)];
    const dx = Math.floor(luck * 97) % 4;
    const dy = Math.floor(luck * 331) % 6;
    const vein = ((y + Math.round(2 * Math.sin((x * Math.PI) / 32))) & 31) >> 1 === 9 && (x + y) & 1;
    const shown = pebble && (pebble !== PEBBLES[1] || dx < 2);
    return (shown && pixelAt(pebble, (x & 7) - dx, (y & 7) - dy)) || ink(vein ? 'g' : 'h');
  }),
);
const SEAM = atlas.add(
  paint(TILE, 8, (x, y) => (y + ((x + y) & 1) * 2 > 5 + 2 * Math.sin((x * Math.PI) / 16) ? ink('g') : 0)),
);

/** A black line, then a fringe that hangs over its own shadow. */
function turf(keys: string): Frame {
  const [dark, middle, light, bright] = ramp(keys);
  return atlas.add(
    paint(TILE, 11, (x, y) => {
      const hang = 5 + [0, 1, 2, 1][x & 3] + Math.floor(grain(x >> 2, 3) * 2.4);
      if (y < 2) return y ? bright : ink('K');
      if (y > hang) return y > hang + 1 ? 0 : ink('g');
      return y === hang ? dark : y < hang - 2 + (x & 1) ? light : middle;
    }),
  );
}

const GRASS = turf('jklm');
const SCORCHED = turf('gfff');
const TUFT = '..l.. l.m.l l.l.k .klk.';
const ROCK = '.554. 54433 43322';
const LANDS: Record<Theme, { turf: Frame; plants: Frame[] }> = {
  meadow: { turf: GRASS, plants: [TUFT, '.W. WvW .W. .k. lk.', TUFT].map(sprite) },
  desert: {
    turf: turf('cdew'),
    plants: ['...mk.. ...lk.m m..lk.l l..lklk lkklk.. ...lk.. ...lk.. ...lk..', ROCK].map(sprite),
  },
  snow: { turf: turf('BCWW'), plants: ['.WWW. WWC33 43322'].map(sprite) },
  dusk: { turf: GRASS, plants: [TUFT, '.tWt. tttWs ..z.. ..y..'].map(sprite) },
  volcano: { turf: turf('DDEF'), plants: [ROCK].map(sprite) },
};

const heights = new Int16Array(WORLD + 1);
/** Where the turf is gone: in a crater, or under a hazard. */
const bare = new Uint8Array(WORLD + 1);
const measured = { ground: [] as number[], level: undefined as Level | undefined };

/** The surface to the pixel. It is worked out again only when the ground has changed. */
function measure(level: Level, ground: readonly number[]): void {
  let same = level === measured.level;
  for (let i = 0; same && i < ground.length; i++) same = ground[i] === measured.ground[i];
  if (same) return;
  Object.assign(measured, { level, ground: [...ground] });
  for (let x = 0; x <= WORLD; x++) {
    heights[x] = Math.round(groundAt(ground, x + 0.5));
    const sunken = level.hazards.some((pit) => x >= pit.x && x < pit.x + pit.width && heights[x] > pit.y);
    bare[x] = Number(sunken || heights[x] > groundAt(level.ground, x + 0.5) + 1.5);
  }
}

const columnOf = (x: number): number => (x < 0 ? 0 : x > WORLD ? WORLD : x);

/** The y of the ground as last drawn, for things that bounce on it. */
export const surfaceAt = (x: number): number => heights[columnOf(x)];

function drawStrip(batch: Batch, frame: Frame, left: number, right: number, top: number, tall: number): void {
  const from = pair(left & (TILE - 1), frame === SOIL ? top & (TILE - 1) : 0);
  drawPart(batch, frame, (left + right) / 2, top + tall / 2, right - left, tall, from);
}

/** Behind all that is in play. `ground` is the surface as it is now, and nothing grows in a crater. */
export function drawPlants(batch: Batch, bounds: Rect, level: Level, ground = level.ground): void {
  measure(level, ground);
  const { plants } = LANDS[level.theme];
  const beside = Math.min(MOST_PLANTS_BESIDE, Math.ceil(1 - bounds.x / PLANT_GAP)) * PLANT_GAP;
  for (let x = -beside; x < WORLD + beside; x += PLANT_GAP) {
    const at = x + ((x * x) % 13);
    const kind = Math.abs(at) % 4;
    const foot = surfaceAt(at);
    if (
      kind >= plants.length ||
      bare[columnOf(at)] ||
      foot > GROUND ||
      surfaceAt(at - 3) !== surfaceAt(at + 3)
    )
      continue;
    drawFrame(batch, plants[kind], at + 0.5, foot + 1 - plants[kind].height / 2);
  }
}

/** `ground` is the surface as it is now. Where it lies under the level's own, it is a crater. */
export function drawGround(batch: Batch, bounds: Rect, level: Level, ground = level.ground): void {
  measure(level, ground);
  const land = LANDS[level.theme];
  const first = Math.floor(bounds.x) - MARGIN;
  const last = Math.ceil(bounds.x + bounds.width) + MARGIN;
  for (let start = 0, end = 1; start <= WORLD; start = end++) {
    const top = heights[start];
    while (end <= WORLD && heights[end] === top && bare[end] === bare[start]) end++;
    const left = start ? start : first;
    const right = end > WORLD ? last : end;
    const before = surfaceAt(start - 1);
    const after = surfaceAt(end);
    // Each column reaches under its taller neighbour, or the sky would show through the join.
    drawStrip(batch, SOIL, left - Number(before <= top), right + Number(after < top), top, FLOOR - top);
    drawStrip(batch, bare[start] ? SCORCHED : land.turf, left, right, top, GRASS.height);
    if (before > top + 2) batch.box(left + 2, (top + before) / 2 + 6, 2, before - top).tint(LIT_SOIL);
    if (after > top + 2) batch.box(right - 2.5, (top + after) / 2 + 6, 3, after - top).tint(SHADED_SOIL);
    if (before > top + 1) batch.box(left + 0.5, (top + before) / 2, 1, before - top).tint(BLACK);
    if (after > top + 1) batch.box(right - 0.5, (top + after) / 2, 1, after - top).tint(BLACK);
  }
  drawStrip(batch, SEAM, first, last, FLOOR - SEAM.height + 1, SEAM.height);
}
