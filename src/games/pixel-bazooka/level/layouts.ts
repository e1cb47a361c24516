import { below, pick, type Random } from '../../../core/random.ts';
import {
  addBlock,
  addHazard,
  battlements,
  type BuildSite,
  type Floor,
  gable,
  GROUND_ROW,
  lookout,
  parapet,
  room,
  shapeGround,
  slab,
  stilts,
  type Style,
  tower,
} from './building-parts.ts';
import type { HazardKind } from './types.ts';

// Every layout rises away from the player, so that each rank can shoot over the one before it.

type Layout = (site: BuildSite, random: Random, hazard: HazardKind) => void;

const KEEP: Style = { walls: 'stone', roof: 'stone', thickness: 1 };
const RAMPART: Style = { ...KEEP, thickness: 2 };
const HALL: Style = { ...KEEP, roof: 'wood' };
const HUT: Style = { walls: 'wood', roof: 'wood', thickness: 1 };

const from = (random: Random, min: number, max: number): number => min + below(random, max - min + 1);

function addRoof(site: BuildSite, random: Random, roof: Floor, { walls }: Style): void {
  if (below(random, 3) === 0) lookout(site, roof, walls);
  else if (walls === 'stone' && below(random, 3) > 0) battlements(site, roof);
  else gable(site, roof, 'wood');
}

/** A moat, a gatehouse, a hall and a keep. */
const castle: Layout = (site, random, hazard) => {
  const [gate, hall, keep] = [from(random, 6, 7), from(random, 6, 7), from(random, 6, 8)];
  const front = 39 - keep - hall - gate;
  const row = GROUND_ROW - below(random, 3);
  const moat = front - from(random, 5, 6);
  shapeGround(site, [
    [moat, GROUND_ROW],
    [moat + 1, GROUND_ROW + 3],
    [front - 2, GROUND_ROW + 3],
    [front - 1, row],
  ]);
  addHazard(site, hazard, {
    x: moat,
    width: front - 1 - moat,
    row: GROUND_ROW + (hazard === 'spikes' ? 2 : 1),
  });
  addRoof(site, random, room(site, { x: front, width: gate, row }, RAMPART), RAMPART);
  const hallStyle = pick(random, [HALL, HUT]);
  addRoof(site, random, tower(site, { x: front + gate, width: hall, row }, 2, hallStyle), hallStyle);
  addRoof(site, random, tower(site, { x: 39 - keep, width: keep, row }, from(random, 3, 4), KEEP, 1), KEEP);
};

/** Pillboxes with heavy roofs, up a terraced hill. */
const bunker: Layout = (site, random) => {
  const corners: [number, number][] = [];
  for (let x = 14, row = GROUND_ROW, terrace = 0; terrace < 3; terrace++) {
    const width = from(random, 6, 7);
    corners.push([x - 0.5, row], [x + width + 0.5, row]);
    const roof = room(site, { x, width, row }, RAMPART);
    if (terrace === 2) addRoof(site, random, tower(site, roof, 1, HALL), HALL);
    else if (below(random, 2) === 0) lookout(site, roof, 'wood');
    else slab(site, { x: x + 1, width: width - 2, row: roof.row }, 'stone');
    x += width + 2;
    row -= from(random, 5, 6);
  }
  shapeGround(site, corners);
};

/** Three watchtowers, of stone or on stilts, with pits between them. */
const towers: Layout = (site, random, hazard) => {
  const corners: [number, number][] = [];
  for (let rank = 0; rank < 3; rank++) {
    const base = { x: 15 + 9 * rank, width: from(random, 5, 6), row: GROUND_ROW };
    if (below(random, 2) === 0)
      addRoof(site, random, tower(site, base, rank + 1 + (rank >> 1), KEEP, 1), KEEP);
    else {
      let deck = stilts(site, base, from(random, 3, 5));
      for (let lift = 0; lift < rank; lift++) deck = stilts(site, deck, from(random, 5, 6));
      if (rank === 0) lookout(site, deck, 'wood');
      else addRoof(site, random, room(site, deck, HUT, 1), HUT);
    }
    const pit = base.x - 3;
    corners.push([pit, GROUND_ROW], [pit + 0.5, GROUND_ROW + 2], [pit + 2, GROUND_ROW + 2]);
    corners.push([pit + 2.5, GROUND_ROW]);
    addHazard(site, hazard, { x: pit, width: 2.5, row: GROUND_ROW + 1 });
  }
  shapeGround(site, corners);
};

/** A bridge on piers, up to a tower on the far cliff. */
const bridge: Layout = (site, random, hazard) => {
  const bed = GROUND_ROW + 3;
  const row = GROUND_ROW - from(random, 3, 7);
  const spans = pick(random, [
    [9, 9],
    [6, 6, 6],
    [7, 10],
    [10, 7],
  ]);
  let x = 32 - spans.reduce((sum, span) => sum + span);
  shapeGround(site, [
    [x - 3, GROUND_ROW],
    [x - 1, bed],
    [32, bed],
    [32.5, row - 1],
  ]);
  addHazard(site, hazard, { x: x - 3, width: 36 - x, row: bed - (hazard === 'spikes' ? 1 : 2) });
  const material = pick(random, ['wood', 'stone'] as const);
  addBlock(site, 'stone', [x - 1, row, 2, bed - row]);
  for (const [index, width] of spans.entries()) {
    const isLast = index === spans.length - 1;
    addBlock(site, 'stone', [x + width - 1, bed - 3, isLast ? 1 : 2, 3]);
    addBlock(site, material, [x + width - 1, row, isLast ? 1 : 2, bed - 3 - row]);
    const deck = slab(site, { x, width, row }, 'wood');
    if (isLast) addRoof(site, random, room(site, { ...deck, x: x + width - 6, width: 6 }, HUT), HUT);
    else {
      parapet(site, deck, material);
      site.barrelSpots.push({ x: (x + width - 1) * 8, y: deck.row * 8 });
    }
    x += width;
  }
  addRoof(site, random, tower(site, { x: 33, width: 6, row: row - 1 }, from(random, 2, 3), KEEP, 1), KEEP);
};

/** `nouns` end the name of a fortress with that layout. Each has a message in `level-names.ts`. */
export const LAYOUTS: readonly { nouns: readonly string[]; build: Layout }[] = [
  { nouns: ['Castle', 'Keep', 'Hold', 'Citadel'], build: castle },
  { nouns: ['Bunker', 'Redoubt', 'Ridge', 'Battery'], build: bunker },
  { nouns: ['Towers', 'Watch', 'Spires', 'Outpost'], build: towers },
  { nouns: ['Bridge', 'Crossing', 'Viaduct', 'Span'], build: bridge },
];
