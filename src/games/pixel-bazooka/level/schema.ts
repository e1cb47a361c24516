import * as v from 'valibot';
import type { Message } from '../../../core/catalogue.ts';
import { causes } from '../../../core/messages/errors.ts';
import type { Schema } from '../../../core/schemas.ts';
import { inEnglish } from '../../../core/translate.ts';
import { levelFaults as m } from '../messages/level-errors.ts';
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

/** valibot's issues carry only a string, so each check's message is kept here, by its function. */
const faults = new WeakMap<object, (input: never) => Message>();

function check<T>(holds: (input: T) => boolean, fault: (input: T) => Message): v.GenericValidation<T> {
  faults.set(holds, fault);
  return v.check(holds, ({ input }) => inEnglish(fault(input)));
}

/** What to tell a player about an issue that one of these schemas found. */
export const faultOf = ({ requirement, input, message }: v.BaseIssue<unknown>): Message =>
  faults.get(requirement as object)?.(input as never) ?? causes.schema({ diagnosis: message });

function whole(field: string, min: number, max: number, step = 1): Schema<number> {
  const fits = (value: number): boolean => value >= min && value <= max && value % step === 0;
  return v.pipe(
    v.number(),
    check(fits, (value) => m.outOfRange({ field, step, min, max, value })),
  );
}

function limited<T>(list: keyof typeof LIMITS, item: Schema<T>): Schema<T[]> {
  const most = LIMITS[list];
  const fault = ({ length }: T[]): Message => m.tooMany({ list, count: length, most });
  return v.pipe(
    v.array(item),
    check((items) => items.length <= most, fault),
  );
}

function inWorld<T extends Omit<Box, 'height'> & Partial<Box>>(shape: Schema<T>): Schema<T> {
  const fits = ({ x, y, width, height = 0 }: T): boolean => x + width <= WORLD && y + height <= WORLD;
  return v.pipe(
    shape,
    check(fits, () => m.pastEdge({ edge: WORLD })),
  );
}

const spot = { x: whole('x', BUILD_FROM, WORLD), y: whole('y', 0, WORLD) };
const gridBox = (longest: number): Record<keyof Box, Schema<number>> => ({
  x: whole('x', BUILD_FROM, WORLD - CELL, CELL),
  y: whole('y', 0, WORLD - CELL, CELL),
  width: whole('width', CELL, longest, CELL),
  height: whole('height', CELL, longest, CELL),
});
const material = v.picklist(MATERIALS);
const block = v.object({ ...gridBox(LIMITS.blockSide), material, form: v.picklist(FORMS) });
const enemy = v.object({
  ...spot,
  armoured: v.boolean(),
  weapon: v.picklist(WEAPONS),
  behaviour: v.picklist(BEHAVIOURS),
});
const hazard = v.object({ ...spot, width: whole('width', CELL, WORLD), kind: v.picklist(HAZARD_KINDS) });

/** A level in the making, which may have no enemy yet. */
export const draftSchema: Schema<Level> = v.object({
  name: v.pipe(
    v.string(),
    check(
      (name) => name.length <= LIMITS.name,
      () => m.longName({ most: LIMITS.name }),
    ),
  ),
  theme: v.picklist(THEMES),
  par: whole('par', 1, LIMITS.par),
  wind: whole('wind', -LIMITS.wind, LIMITS.wind),
  ground: v.pipe(v.array(whole('ground', HIGHEST_GROUND, LOWEST_GROUND)), v.length(GROUND_POINTS)),
  blocks: limited('blocks', inWorld(block)),
  walls: limited('walls', inWorld(v.object({ ...gridBox(WORLD), material }))),
  barrels: v.pipe(
    v.array(v.object({ ...spot, kind: v.picklist(BARREL_KINDS) })),
    check(
      (barrels) =>
        BARREL_KINDS.every((kind) => barrels.filter((one) => one.kind === kind).length <= LIMITS.barrels),
      () => m.tooManyBarrels({ most: LIMITS.barrels }),
    ),
  ),
  enemies: limited('enemies', enemy),
  powerUps: limited('powerUps', v.object({ ...spot, kind: v.picklist(POWER_UP_KINDS) })),
  hazards: limited('hazards', inWorld(hazard)),
});

/** A level that can be played. */
export const levelSchema: Schema<Level> = v.pipe(
  draftSchema,
  check(
    ({ enemies }) => enemies.length > 0,
    () => m.noEnemy,
  ),
);
