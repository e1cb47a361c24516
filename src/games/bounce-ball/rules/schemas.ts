import * as v from 'valibot';
import { length } from '../../../core/maths.ts';
import { between, list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { TOP_SPEED } from './cluster.ts';
import { MOST_BOUNCES } from './flight.ts';
import {
  AREA,
  DIAMETER,
  FULL_POWER,
  type Input,
  LARGEST_VALUE,
  MOST_BALLS,
  MOST_OBSTACLES,
  type State,
  WIDEST_ANGLE,
} from './state.ts';

export const count = wholeNumber(0, LARGEST_VALUE);
export const value = v.pipe(
  wholeNumber(2, LARGEST_VALUE),
  v.check((given) => LARGEST_VALUE % given === 0, 'Expected a power of two'),
);
export const x = between(0, AREA.width);
export const y = between(-DIAMETER, AREA.height);
const speed = between(-TOP_SPEED, TOP_SPEED);
const power = wholeNumber(0, FULL_POWER);

export const ballEntries = { id: count, x, y, value, vx: speed, vy: speed, loose: v.boolean() };

export const stateEntries = {
  random: wholeNumber(-0x8000_0000, 0x7fff_ffff),
  level: count,
  goal: v.picklist(['reach', 'clear', 'score']),
  target: value,
  par: count,
  phase: v.picklist(['aim', 'fly', 'settle', 'descend', 'won', 'lost']),
  clock: count,
  balls: list(v.object(ballEntries), MOST_BALLS),
  obstacles: list(
    v.object({ id: count, x, y, shape: v.picklist(['square', 'hexagon']), hits: wholeNumber(0, 3) }),
    MOST_OBSTACLES,
  ),
  nextId: count,
  shot: v.object({
    x,
    y,
    fromX: x,
    fromY: y,
    dx: v.number(),
    dy: v.number(),
    bounces: wholeNumber(0, MOST_BOUNCES),
    spent: v.boolean(),
    value,
    power,
    travelled: between(0, AREA.width + AREA.height),
  }),
  loaded: value,
  next: value,
  dealCap: value,
  patience: wholeNumber(0, 9),
  misses: count,
  rows: count,
  warning: v.boolean(),
  score: wholeNumber(),
  shots: count,
  chain: count,
  bestChain: count,
  banks: count,
  highest: v.union([v.literal(0), value]),
};

function hasUniqueIds({ balls, obstacles, nextId }: State): boolean {
  const ids = [...balls, ...obstacles].map(({ id }) => id);
  return new Set(ids.filter((id) => id < nextId)).size === ids.length;
}

/** Adds the checks that span fields. */
export const checked = <Checked extends State>(shape: Schema<Checked>): Schema<Checked> =>
  v.pipe(
    shape,
    v.check<Checked, string>(hasUniqueIds, 'Each ball and obstacle needs its own id, below nextId'),
    v.check(
      ({ shot }) => Math.abs(length(shot.dx, shot.dy) - 1) < 0.001,
      'The direction of the shot must have length 1',
    ),
  );

export const stateSchema = checked<State>(v.object(stateEntries));

export const inputSchema: Schema<Input> = v.union([
  v.strictObject({ type: v.literal('shoot'), angle: wholeNumber(-WIDEST_ANGLE, WIDEST_ANGLE), power }),
  v.strictObject({ type: v.literal('swap') }),
]);
