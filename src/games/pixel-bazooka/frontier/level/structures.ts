// What an endless fortress is composed of. Each structure is fought in a way of its own.
import { below, pick, type Random } from '../../../../core/random.ts';
import {
  battlements,
  type Floor,
  gable,
  lookout,
  parapet,
  room,
  stilts,
  tower,
} from '../../level/building-parts.ts';
import {
  arch,
  at,
  barrelSpot,
  BASTION,
  canopy,
  chimney,
  eyrie,
  inset,
  MASONRY,
  pagoda,
  pillbox,
  powerhouse,
  press,
  raft,
  type Site,
  steps,
  TIMBER,
  trenches,
} from './parts.ts';
import type { MissileKind } from './types.ts';

export interface Structure {
  /** Ends the name of a fortress that is built round it. It has a message in `level-names.ts`. */
  noun: string;
  width: number;
  /** The missile that suits it. */
  weakness: MissileKind;
  /** `storeys` is how many rooms there is height for: at least two. */
  build(site: Site, floor: Floor, random: Random, storeys: number): void;
}

const coin = (random: Random): boolean => below(random, 2) === 0;

export const STRUCTURES: readonly Structure[] = [
  {
    noun: 'Spires',
    width: 8,
    weakness: 'fire',
    build: (site, floor, _, storeys) => pagoda(site, inset(floor, 1), storeys),
  },
  {
    noun: 'Bunker',
    width: 6,
    weakness: 'drill',
    build(site, floor, random) {
      const roof = pillbox(site, floor);
      if (coin(random)) lookout(site, roof, 'stone');
      else gable(site, room(site, roof, TIMBER), 'wood');
    },
  },
  {
    noun: 'Outpost',
    width: 6,
    weakness: 'cluster',
    build(site, floor, random, storeys) {
      barrelSpot(site, floor.x + 3, floor.row);
      const deck = raft(
        site,
        { ...floor, row: floor.row - 4 * storeys + below(random, 3) },
        pick(random, ['wood', 'steel'] as const),
      );
      parapet(site, deck, 'stone');
    },
  },
  {
    noun: 'Keep',
    width: 7,
    weakness: 'drill',
    build(site, floor, random, storeys) {
      const roof = tower(site, room(site, floor, BASTION), storeys - 1, MASONRY);
      if (coin(random)) battlements(site, roof);
      else gable(site, roof, 'wood');
    },
  },
  {
    noun: 'Redoubt',
    width: 10,
    weakness: 'cluster',
    build: (site, floor, random) =>
      lookout(site, canopy(site, floor), pick(random, ['wood', 'rubber'] as const)),
  },
  {
    noun: 'Towers',
    width: 6,
    weakness: 'fire',
    build(site, floor, random, storeys) {
      let deck = floor;
      for (let lift = 1; lift < storeys; lift++) deck = stilts(site, deck, 4 + below(random, 2));
      lookout(site, room(site, deck, TIMBER), 'wood');
    },
  },
  {
    noun: 'Battery',
    width: 6,
    weakness: 'drill',
    build: (site, floor, random) =>
      powerhouse(site, room(site, floor, pick(random, [MASONRY, TIMBER])), 'stone'),
  },
  {
    noun: 'Citadel',
    width: 10,
    weakness: 'cluster',
    build(site, floor, random, storeys) {
      const top = steps(site, floor, 2 + below(random, 2));
      lookout(site, storeys > 2 ? room(site, top, MASONRY) : top, 'stone');
    },
  },
  {
    noun: 'Watch',
    width: 7,
    weakness: 'drill',
    build: (site, floor, random, storeys) =>
      lookout(site, eyrie(site, floor, 2 + 2 * storeys + below(random, 2)), 'wood'),
  },
  {
    noun: 'Hold',
    width: 9,
    weakness: 'fire',
    build(site, { x, row }, random, storeys) {
      chimney(site, x, row, storeys);
      lookout(site, press(site, at(x + 3, 6, row)), coin(random) ? 'wood' : 'rubber');
    },
  },
  {
    noun: 'Viaduct',
    width: 9,
    weakness: 'cluster',
    build(site, floor, random, storeys) {
      const lower = arch(site, floor, 3 + below(random, 3));
      trenches(site, storeys > 3 ? arch(site, lower, 4) : lower, 'stone');
    },
  },
];
