import * as v from 'valibot';
import { between, list, type Schema, wholeNumber } from '../../../../core/schemas.ts';
import { count, randomSchema, shipSchema } from '../../rules/schemas.ts';
import { RAM_TICKS, SAFE_TICKS } from './contact.ts';
import { LEGS } from './legs.ts';
import { endsSector, LAST_LEG, TOUR_LEVEL } from './route.ts';
import { CHARGE_TICKS, FULL_CHARGE } from './scoring.ts';
import { COMET_SPEED, WALL_SPAN } from './spawn.ts';
import { FULL_HULL, HAZARDS, PICKUPS, POOL, type State } from './state.ts';

/** Far longer than any leg lasts. */
const ticks = wholeNumber(0, 100_000);
const across = between(-500, 500);

const body = v.object({
  live: v.boolean(),
  kind: v.picklist([...HAZARDS, ...PICKUPS]),
  x: across,
  at: ticks,
  size: between(1, 20),
  span: between(0, WALL_SPAN),
  speed: between(0, COMET_SPEED),
  drift: between(-COMET_SPEED, COMET_SPEED),
  swing: between(0, 20),
  phase: between(0, 7),
  side: between(-1, 1),
  limit: across,
  grazed: v.boolean(),
});

export const stateSchema: Schema<State> = v.pipe(
  v.object({
    random: randomSchema,
    seed: randomSchema,
    level: wholeNumber(1, TOUR_LEVEL),
    leg: wholeNumber(0, LAST_LEG),
    clock: ticks,
    wave: wholeNumber(0, 99),
    row: wholeNumber(0, 999),
    untilRow: wholeNumber(1, 999),
    ship: shipSchema,
    bodies: v.pipe(list(body, POOL), v.minLength(POOL)),
    wind: between(-1, 1),
    hull: wholeNumber(0, FULL_HULL),
    damage: count,
    shielded: v.boolean(),
    ramTicks: wholeNumber(0, RAM_TICKS),
    safeTicks: wholeNumber(0, SAFE_TICKS),
    charge: wholeNumber(0, FULL_CHARGE),
    chargeTicks: wholeNumber(0, CHARGE_TICKS),
    score: count,
    moves: count,
    gems: count,
    grazes: count,
    streak: count,
    bestStreak: count,
    crashed: v.boolean(),
    arrived: v.boolean(),
  }),
  v.check(({ leg, wave }) => wave <= LEGS[leg]?.length, 'The wave is not in the leg'),
  v.check(
    ({ level, leg }) => (level === TOUR_LEVEL ? endsSector({ leg }) : leg === level - 1),
    'The leg is not in the level',
  ),
  v.check(({ hull, crashed }) => crashed === (hull === 0), 'The hull does not match the outcome'),
  v.check(
    ({ bodies }) => bodies.every(({ live, kind, speed }) => !live || kind === 'flare' || speed >= 1),
    'A body would never pass',
  ),
);
