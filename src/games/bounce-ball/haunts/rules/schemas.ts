import * as v from 'valibot';
import { between, list, wholeNumber } from '../../../../core/schemas.ts';
import { ballEntries, checked, count, stateEntries, value, x, y } from '../../rules/schemas.ts';
import { AREA, LARGEST_VALUE, MOST_BALLS } from '../../rules/state.ts';
import { MOST_STOPS } from './route.ts';
import { BOSS_RADIUS, BUMPER_RADIUS, LAST_LEVEL, type State, STOP_KINDS } from './state.ts';

const MOST_OF_A_PIECE = 8;
const MOST_HEALTH = 9;
const MOST_SHOTS = 60;

const point = v.object({ x, y });

const boss = v.object({
  x,
  y,
  radius: v.literal(BOSS_RADIUS),
  kind: v.picklist(['king', 'lady', 'kraken']),
  health: wholeNumber(0, MOST_HEALTH),
  fullHealth: wholeNumber(1, MOST_HEALTH),
  stations: v.pipe(list(point, MOST_OF_A_PIECE), v.minLength(1)),
  station: wholeNumber(0, MOST_OF_A_PIECE),
  value,
  hurt: v.boolean(),
});

const stop = v.object({
  kind: v.picklist(STOP_KINDS),
  x,
  y,
  distance: between(0, AREA.width + AREA.height),
  value,
  met: wholeNumber(-1, LARGEST_VALUE),
  impact: between(0, 1),
});

export const stateSchema = checked<State>(
  v.pipe(
    v.object({
      ...stateEntries,
      level: wholeNumber(1, LAST_LEVEL),
      goal: v.picklist(['reach', 'clear']),
      phase: v.picklist(['aim', 'fly', 'settle', 'won', 'lost']),
      balls: list(v.object({ ...ballEntries, holds: v.optional(v.picklist(['wisp', 'bomb'])) }), MOST_BALLS),
      bumpers: list(v.object({ x, y, radius: v.literal(BUMPER_RADIUS) }), MOST_OF_A_PIECE),
      portals: v.pipe(
        list(point, 4),
        v.check((portals) => portals.length % 2 === 0, 'Portals come in pairs'),
      ),
      whirlpools: list(v.object({ x, y, spin: v.picklist([1, -1]) }), MOST_OF_A_PIECE),
      tidal: v.boolean(),
      boss: v.nullable(boss),
      fuses: list(point, MOST_BALLS),
      wisps: wholeNumber(0, MOST_BALLS),
      limit: wholeNumber(1, MOST_SHOTS),
      ghostEvery: count,
      loadedGhost: v.boolean(),
      nextGhost: v.boolean(),
      route: list(stop, MOST_STOPS),
      passed: wholeNumber(0, MOST_STOPS),
      answered: v.boolean(),
    }),
    v.check(
      (state) => !state.boss || state.boss.health <= state.boss.fullHealth,
      'The boss has more than its full health',
    ),
  ),
);
