import * as v from 'valibot';
import { between, list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { TOP_SCORE } from './difficulty.ts';
import { SHIP_SPEED } from './ship.ts';
import { ENTRY } from './spawn.ts';
import { FIELD, type Input, POOL, RADII, SHIP_RADIUS, type State } from './state.ts';
import { STEEPEST_SLANT, WAVES } from './waves.ts';

/** Leaves a counter room to go on counting exactly. */
export const count = wholeNumber(0, 1e12);
const across = between(0, FIELD.width);

export const inputSchema: Schema<Input> = v.picklist([-1, 0, 1]);

export const randomSchema: Schema<number> = wholeNumber(-0x8000_0000, 0x7fff_ffff);

export const shipSchema: Schema<State['ship']> = v.object({
  x: between(SHIP_RADIUS, FIELD.width - SHIP_RADIUS),
  speed: between(-SHIP_SPEED, SHIP_SPEED),
  steer: inputSchema,
});

const rock = v.object({
  live: v.boolean(),
  kind: wholeNumber(0, RADII.length - 1),
  x: across,
  ahead: between(-ENTRY, ENTRY),
  pace: between(1, 2),
  slant: between(-STEEPEST_SLANT, STEEPEST_SLANT),
  grazed: v.boolean(),
});

export const stateSchema: Schema<State> = v.object({
  random: randomSchema,
  headStart: wholeNumber(0, TOP_SCORE),
  ship: shipSchema,
  rocks: v.pipe(list(rock, POOL), v.minLength(POOL)),
  wave: wholeNumber(0, WAVES.length - 1),
  rowsLeft: wholeNumber(1, 99),
  untilRow: between(0, 999),
  lane: across,
  bend: v.picklist([-1, 1]),
  score: count,
  moves: count,
  grazes: count,
  streak: count,
  streakTicks: count,
  bestStreak: count,
  crashed: v.boolean(),
});
