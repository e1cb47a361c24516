import type { State } from './state.ts';
import * as w from './waves.ts';

export type Lesson =
  | 'gems'
  | 'nearMiss'
  | 'multiplier'
  | 'shield'
  | 'ram'
  | 'repair'
  | 'comet'
  | 'ice'
  | 'mine'
  | 'fence'
  | 'flare'
  | 'wind'
  | 'jelly'
  | 'stalker'
  | 'moon'
  | 'well';

export interface Stage extends w.Wave {
  /** The idea that it brings in. */
  lesson?: Lesson;
  setPiece?: boolean;
}

const teach = (lesson: Lesson, wave: w.Wave): Stage => ({ ...wave, lesson });

/** A pickup, and time to read about it. */
const offer = (kind: 'shield' | 'ram' | 'repair'): Stage => teach(kind, { ...w.pickup(kind), every: 130 });

const setPiece = (...waves: w.Wave[]): Stage[] => [
  ...[w.pause, ...waves, w.pause].map((wave) => ({ ...wave, setPiece: true })),
  w.treasure,
];

const shield = w.pickup('shield');
const ram = w.pickup('ram');
const repair = w.pickup('repair');

/** The waves of each leg, in order. A sector's first two legs each bring in one hazard, and its third mixes them. */
export const LEGS: Stage[][] = [
  // Home Belt
  [w.opening, teach('gems', w.rubble), teach('nearMiss', w.avenue), teach('multiplier', w.avenue), w.giants],
  [w.rubble, offer('shield'), w.slalom, w.avenue, w.gates, w.giants],
  [w.rubble, w.gates, offer('repair'), ...setPiece(w.canyon(90, 8), shield, w.canyon(130, 5))],
  // Ice Rings
  [teach('comet', w.comets), w.avenue, w.cometsAndRocks, offer('ram'), w.rubble, w.cometShower],
  [teach('ice', w.ice), w.slalom, w.iceAndRocks, shield, w.cometShower, w.ice, w.gates],
  [
    w.iceAndRocks,
    w.cometsAndRocks,
    repair,
    ...setPiece(w.fans('shard'), w.cometShower, shield, w.sweep('shard', 1), w.fans('shard')),
  ],
  // Wreck Yard
  [teach('mine', w.mines), w.slalom, w.minesAndRocks, ram, w.rubble, w.minefield, w.gates],
  [teach('fence', w.fences), w.minesAndRocks, shield, w.fencesAndRocks, w.minefield, w.fences],
  [
    w.minesAndRocks,
    w.fencesAndRocks,
    repair,
    ...setPiece(w.bursts('bolt'), w.fences, shield, w.fans('bolt'), w.minefield, w.bursts('bolt')),
  ],
  // Corona
  [teach('flare', w.flares), w.gates, w.flaresAndRocks, ram, w.giants, w.flareMarch, w.flaresAndRocks],
  [
    teach('wind', w.windy(w.avenue, 1)),
    w.windy(w.rubble, -1),
    shield,
    w.flareMarch,
    w.windy(w.slalom, 1),
    w.windy(w.flaresAndRocks, -1),
    w.gates,
  ],
  [
    w.flaresAndRocks,
    w.windy(w.slalom, -1),
    repair,
    ...setPiece(
      w.fireWalls,
      w.windy(w.sweep('bolt', 1), 1),
      shield,
      w.flareMarch,
      w.windy(w.crossfire, -1),
      w.fireWalls,
    ),
  ],
  // Living Nebula
  [teach('jelly', w.jellies), w.gates, w.jelliesAndRocks, ram, w.bloom, w.canyon(80, 4), w.bloom],
  [
    teach('stalker', w.stalkers),
    w.bloom,
    shield,
    w.stalkersAndJellies,
    w.gates,
    w.jelliesAndRocks,
    w.stalkersAndJellies,
  ],
  [
    w.jelliesAndRocks,
    w.stalkersAndJellies,
    repair,
    ...setPiece(w.tentacles, w.bloom, shield, w.fans('tentacle'), w.stalkersAndJellies, w.tentacles),
  ],
  // Event Horizon
  [teach('moon', w.moons), w.gates, w.moonsAndRocks, ram, w.rubble, w.fencesAndRocks, w.moonsAndRocks],
  [teach('well', w.wells), w.moonsAndRocks, shield, w.wellsAndMoons, w.cometShower, w.gates, w.wellsAndMoons],
  [
    w.wellsAndMoons,
    w.moonsAndRocks,
    repair,
    ...setPiece(
      w.sweep('bolt', 2),
      w.windy(w.fans('shard'), -1),
      shield,
      w.wellsAndMoons,
      w.crossfire,
      w.fireWalls,
      w.windy(w.sweep('bolt', 2), 1),
    ),
  ],
];

/** Undefined once the last has been sent. */
export const stageOf = ({ leg, wave }: State): Stage | undefined => LEGS[leg].at(wave);
