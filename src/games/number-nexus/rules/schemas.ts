import * as v from 'valibot';
import { length } from '../../../core/maths.ts';
import { between, list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { HIGHEST_COMBO } from './merge.ts';
import { FREEZE_TICKS } from './power-ups.ts';
import { hasMerge } from './spawn.ts';
import {
  AREA,
  type Bubble,
  FEWEST_BUBBLES,
  type Input,
  LARGEST_VALUE,
  MOST_BUBBLES,
  MOST_CHARGES,
  type State,
} from './state.ts';

/** Leaves a counter room to go on counting exactly. */
export const count = wholeNumber(0, LARGEST_VALUE);
const charges = wholeNumber(0, MOST_CHARGES);
export const value = v.pipe(
  wholeNumber(2, LARGEST_VALUE),
  v.check((given) => LARGEST_VALUE % given === 0, 'Expected a power of two'),
);

export const bubbleFields = { id: count, value, x: between(0, AREA.width), y: between(0, AREA.height) };
const bubble = v.object({ ...bubbleFields, headingX: v.number(), headingY: v.number() });

const shape: Schema<State> = v.object({
  random: wholeNumber(-0x8000_0000, 0x7fff_ffff),
  mode: v.picklist(['endless', 'timed', 'moves']),
  bubbles: list(bubble, MOST_BUBBLES),
  nextId: count,
  score: wholeNumber(),
  moves: count,
  combo: wholeNumber(1, HIGHEST_COMBO),
  bestCombo: wholeNumber(1, HIGHEST_COMBO),
  highest: value,
  clock: count,
  frozen: wholeNumber(0, FREEZE_TICKS),
  waited: count,
  charges: v.object({ freeze: charges, remove: charges, shuffle: charges }),
  assists: count,
  tuning: v.object({
    count: wholeNumber(FEWEST_BUBBLES, MOST_BUBBLES),
    speed: between(0, 1),
    delay: wholeNumber(1, 600),
  }),
});

export const hasUniqueIds = ({ bubbles, nextId }: { bubbles: Bubble[]; nextId: number }): boolean =>
  new Set(bubbles.map(({ id }) => id).filter((id) => id < nextId)).size === bubbles.length;

/** A heading has length 1, give or take rounding. */
const hasUnitHeadings = ({ bubbles }: State): boolean =>
  bubbles.every(({ headingX, headingY }) => length(headingX, headingY) < 1.001);

export const stateSchema: Schema<State> = v.pipe(
  shape,
  v.check((state) => state.bubbles.length >= FEWEST_BUBBLES, 'Too few bubbles'),
  v.check((state) => hasUniqueIds(state), 'Each bubble needs its own id, below nextId'),
  v.check(hasUnitHeadings, 'A heading is too long'),
  v.check(hasMerge, 'No two bubbles are equal'),
);

export const inputSchema: Schema<Input> = v.union([
  v.strictObject({ type: v.literal('merge'), chain: list(count, MOST_BUBBLES) }),
  v.strictObject({ type: v.literal('remove'), id: count }),
  v.strictObject({ type: v.picklist(['freeze', 'shuffle']) }),
]);
