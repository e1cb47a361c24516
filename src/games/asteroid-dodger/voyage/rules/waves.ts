import { sin } from '../../../../core/maths.ts';
import { fraction, range } from '../../../../core/random.ts';
import { FIELD } from '../../rules/state.ts';
import { laneAt } from './lane.ts';
import * as spawn from './spawn.ts';
import type { Kind, Pickup, State } from './state.ts';

/** A pattern of rows. Whatever it asks for, no hazard is put in the lane. */
export interface Wave {
  rows: number;
  /** Ticks from one row to the next, before difficulty scales them. */
  every: number;
  addRow(state: State, row: number): void;
  /** Pixels a tick, to the right. */
  wind?: number;
  /** It has nothing to miss, so the multiplier waits. */
  calm?: boolean;
}

const wave = (rows: number, every: number, addRow: Wave['addRow']): Wave => ({ rows, every, addRow });

const anywhere = (state: State): number => range(state, 4, FIELD.width - 4);

/** Some hazards are aimed at the ship, so that standing still is never safe. */
const oftenAtShip = (state: State): number =>
  fraction(state) < 0.45 ? state.ship.x + range(state, -4, 4) : anywhere(state);

const alternate = (row: number): number => (row % 2 ? 1 : -1);

/** Somewhere between the lane and one side of the field. */
const beside = (state: State, side: number): number =>
  range(state, spawn.laneAhead(state), side < 0 ? 0 : FIELD.width);

/** A hazard on every `period`th row, and a rock on the others. */
const amongRocks = (rows: number, period: number, addHazard: (state: State, x: number) => void): Wave =>
  wave(rows, 27, (state, row) => {
    if (row % period) spawn.addRock(state, beside(state, alternate(row)), 0.1);
    else addHazard(state, oftenAtShip(state));
  });

/** The same hazard to the left and right in turn. */
const swarm = (rows: number, every: number, addHazard: (state: State, x: number) => void): Wave =>
  wave(rows, every, (state, row) =>
    addHazard(state, row % 3 ? beside(state, alternate(row)) : oftenAtShip(state)),
  );

const calm = (rows: number, every: number, addRow: Wave['addRow']): Wave => ({
  rows,
  every,
  addRow,
  calm: true,
});

export const pickup = (kind: Pickup): Wave => calm(1, 1, (state) => spawn.addPickup(state, kind));
export const pause = calm(1, 110, () => {});
/** The reward for a set piece. */
export const treasure = calm(14, 9, (state) => spawn.addPickup(state, 'gem'));

/** Leaves the middle clear while the player finds the controls. */
export const opening = wave(5, 48, (state, row) =>
  spawn.addRock(state, FIELD.width / 2 + alternate(row) * range(state, 34, 60), 0),
);
export const rubble = wave(12, 28, (state, row) => {
  spawn.addRock(state, oftenAtShip(state));
  if (row % 3 === 2)
    spawn.addRock(state, row % 2 ? range(state, 2, 10) : FIELD.width - range(state, 2, 10), 0);
});
export const giants = wave(8, 40, (state) => spawn.addRock(state, oftenAtShip(state), 1));
/** Rocks that line the lane: easy near misses. */
export const avenue = wave(12, 28, (state, row) =>
  spawn.addRock(state, spawn.laneAhead(state) + alternate(row >> 1) * 4, 0),
);
export const slalom = wave(5, 72, (state) =>
  spawn.addBank(state, spawn.laneAhead(state) < FIELD.width / 2 ? 1 : -1),
);
export const gates = wave(4, 86, (state) => {
  spawn.addBank(state, -1);
  spawn.addBank(state, 1);
});
/** Its mouth is a funnel, which gathers the ship from anywhere. Inside, it narrows and opens by turns. */
export const canyon = (rows: number, slack: number): Wave =>
  wave(rows, 6, (state, row) => {
    const funnel = Math.max(0, 20 - row, row + 8 - rows) * 3.5;
    spawn.addCliffs(state, slack * (1 + sin(row / 4)) + funnel, row % 3 === 0);
  });

export const comets = wave(7, 48, (state) => spawn.addComet(state, oftenAtShip(state)));
export const cometsAndRocks = amongRocks(14, 3, spawn.addComet);
export const cometShower = swarm(14, 24, spawn.addComet);
export const ice = wave(6, 62, (state, row) =>
  spawn.addIce(state, row % 2 ? oftenAtShip(state) : spawn.laneAhead(state)),
);
export const iceAndRocks = amongRocks(14, 3, spawn.addIce);

export const mines = swarm(7, 52, spawn.addMine);
export const minesAndRocks = amongRocks(14, 3, spawn.addMine);
export const minefield = swarm(11, 32, spawn.addMine);
export const fences = wave(5, 84, spawn.addFence);
export const fencesAndRocks = wave(10, 44, (state, row) =>
  row % 2 ? spawn.addRock(state, oftenAtShip(state), 0) : spawn.addFence(state),
);

export const flares = wave(6, 60, (state) => spawn.addFlare(state, oftenAtShip(state)));
export const flaresAndRocks = amongRocks(15, 3, spawn.addFlare);
export const flareMarch = wave(15, 27, (state, row) => spawn.addFlare(state, 12 + ((row * 28) % 140)));
export const fireWalls = wave(4, 124, (state) => {
  spawn.addFireWall(state, -1);
  spawn.addFireWall(state, 1);
});
export const windy = (still: Wave, side: number): Wave => ({ ...still, wind: side * 0.4 });

export const jellies = swarm(9, 40, spawn.addJelly);
export const jelliesAndRocks = amongRocks(14, 2, spawn.addJelly);
export const bloom = swarm(16, 23, spawn.addJelly);
export const stalkers = wave(8, 44, (state, row) => spawn.addStalker(state, beside(state, alternate(row))));
export const stalkersAndJellies = wave(14, 26, (state, row) =>
  (row % 3 ? spawn.addJelly : spawn.addStalker)(state, beside(state, alternate(row))),
);

export const moons = swarm(7, 54, spawn.addMoons);
export const moonsAndRocks = amongRocks(15, 3, spawn.addMoons);
export const wells = wave(6, 72, (state, row) => {
  spawn.addWell(state, alternate(row));
  spawn.addRock(state, beside(state, -alternate(row)));
});
export const wellsAndMoons = wave(9, 52, (state, row) =>
  row % 3 ? spawn.addMoons(state, oftenAtShip(state)) : spawn.addWell(state, alternate(row)),
);

// The set pieces fire these.

export const crossfire = wave(40, 11, (state, row) => {
  if (row % 5 < 2) spawn.fireAt(state, 'bolt', state.ship.x);
  else if (row % 5 === 3) spawn.addRock(state, spawn.laneAhead(state) + alternate(row) * 4);
});
export const fans = (kind: Kind): Wave =>
  wave(5, 78, (state, row) => {
    for (let x = 4 + (row % 2) * 7; x < FIELD.width; x += 14) spawn.fireUnlessInLane(state, kind, x);
  });
/** Bursts of three at the ship. */
export const bursts = (kind: Kind): Wave =>
  wave(35, 10, (state, row) => {
    if (row % 5 < 3) spawn.fireAt(state, kind, state.ship.x);
  });
/** A stream that sweeps from side to side. With two arms, they cross. */
export const sweep = (kind: Kind, arms: number): Wave =>
  wave(54, 7, (state, row) => {
    for (let arm = 0; arm < arms; arm++)
      spawn.fireUnlessInLane(state, kind, FIELD.width / 2 + alternate(arm) * 64 * sin(row / 4.2));
  });
/** Each is short enough to be seen whole before the ship must choose a side of it. */
export const tentacles = wave(76, 5, (state, row) => {
  if (row % 19 > 10) return;
  for (let side = -1; side <= 1; side += 2) {
    const x = laneAt(state, state.clock + spawn.SHOT_TICKS) + side * (30 + 9 * sin(row / 2));
    spawn.fireAt(state, 'tentacle', x).grazed = row % 3 > 0;
  }
});
