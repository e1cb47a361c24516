import * as v from 'valibot';
import type { Schema } from '../../../core/schemas.ts';
import {
  BARREL_KINDS,
  BEHAVIOURS,
  type Box,
  BUILD_FROM,
  CELL,
  FORMS,
  GROUND_POINTS,
  HAZARD_KINDS,
  HIGHEST_GROUND,
  type Level,
  LIMITS,
  LOWEST_GROUND,
  MATERIALS,
  POWER_UP_KINDS,
  THEMES,
  WEAPONS,
  WORLD,
} from './types.ts';

// Players read these messages, so each says what is allowed.

function whole(what: string, min: number, max: number, step = 1): Schema<number> {
  const allowed = `${step > 1 ? `a multiple of ${step}` : 'a whole number'} from ${min} to ${max}`;
  return v.pipe(
    v.number(),
    v.check(
      (value) => value >= min && value <= max && value % step === 0,
      ({ input }) => `${what} must be ${allowed}, not ${input}`,
    ),
  );
}

const atMost = <T>(most: number, what: string, item: Schema<T>): Schema<T[]> =>
  v.pipe(
    v.array(item),
    v.maxLength(most, ({ received }) => `it has ${received} ${what}, and the most is ${most}`),
  );

const inWorld = <T extends Omit<Box, 'height'> & Partial<Box>>(shape: Schema<T>): Schema<T> =>
  v.pipe(
    shape,
    v.check(
      ({ x, y, width, height = 0 }) => x + width <= WORLD && y + height <= WORLD,
      `it reaches past the edge of the world, at ${WORLD}`,
    ),
  );

const spot = { x: whole('x', BUILD_FROM, WORLD), y: whole('y', 0, WORLD) };
const panel = (longest: number): Record<keyof Box, Schema<number>> => ({
  x: whole('x', BUILD_FROM, WORLD - CELL, CELL),
  y: whole('y', 0, WORLD - CELL, CELL),
  width: whole('the width', CELL, longest, CELL),
  height: whole('the height', CELL, longest, CELL),
});
const material = v.picklist(MATERIALS);

/** A level in the making, which may have no enemy yet. */
export const draftSchema: Schema<Level> = v.object({
  name: v.pipe(v.string(), v.maxLength(LIMITS.name, `the name is over ${LIMITS.name} characters long`)),
  theme: v.picklist(THEMES),
  par: whole('par', 1, LIMITS.par),
  wind: whole('the wind', -LIMITS.wind, LIMITS.wind),
  ground: v.pipe(v.array(whole('the ground', HIGHEST_GROUND, LOWEST_GROUND)), v.length(GROUND_POINTS)),
  blocks: atMost(
    LIMITS.blocks,
    'blocks',
    inWorld(v.object({ ...panel(LIMITS.blockSide), material, form: v.picklist(FORMS) })),
  ),
  walls: atMost(LIMITS.walls, 'back walls', inWorld(v.object({ ...panel(WORLD), material }))),
  barrels: v.pipe(
    v.array(v.object({ ...spot, kind: v.picklist(BARREL_KINDS) })),
    v.check(
      (barrels) =>
        BARREL_KINDS.every((kind) => barrels.filter((one) => one.kind === kind).length <= LIMITS.barrels),
      `it has more than ${LIMITS.barrels} barrels of one kind`,
    ),
  ),
  enemies: atMost(
    LIMITS.enemies,
    'enemies',
    v.object({
      ...spot,
      armoured: v.boolean(),
      weapon: v.picklist(WEAPONS),
      behaviour: v.picklist(BEHAVIOURS),
    }),
  ),
  powerUps: atMost(LIMITS.powerUps, 'power-ups', v.object({ ...spot, kind: v.picklist(POWER_UP_KINDS) })),
  hazards: atMost(
    LIMITS.hazards,
    'hazards',
    inWorld(v.object({ ...spot, width: whole('the width', CELL, WORLD), kind: v.picklist(HAZARD_KINDS) })),
  ),
});

/** A level that can be played. */
export const levelSchema: Schema<Level> = v.pipe(
  draftSchema,
  v.check(({ enemies }) => enemies.length > 0, 'it needs at least one enemy'),
);
