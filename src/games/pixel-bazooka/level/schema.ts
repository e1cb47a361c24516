import * as v from 'valibot';
import type { Message } from '../../../core/catalogue.ts';
import { causes } from '../../../core/messages/errors.ts';
import type { Schema } from '../../../core/schemas.ts';
import { inEnglish } from '../../../core/translate.ts';
import { levelFaults as m } from '../messages/level-errors.ts';
import {
  BARREL_KINDS,
  BEHAVIOURS,
  type Block,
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
  type Material,
  MATERIALS,
  POWER_UP_KINDS,
  THEMES,
  WEAPONS,
  WORLD,
} from './types.ts';

/** valibot's issues carry only a string, so each check's message is kept here, by its function. */
const faults = new WeakMap<object, (input: never) => Message>();

export function checked<T>(
  base: Schema<T>,
  holds: (input: T) => boolean,
  fault: (input: T) => Message,
): Schema<T> {
  faults.set(holds, fault);
  const check = v.check(holds, ({ input }) => inEnglish(fault(input)));
  return v.pipe(base, check);
}

/** What to tell a player about an issue that one of these schemas found. */
export const faultOf = ({ requirement, input, message }: v.BaseIssue<unknown>): Message =>
  faults.get(requirement as object)?.(input as never) ?? causes.schema({ diagnosis: message });

export function whole(field: string, min: number, max: number, step = 1): Schema<number> {
  const fits = (value: number): boolean => value >= min && value <= max && value % step === 0;
  return checked(v.number(), fits, (value) => m.outOfRange({ field, step, min, max, value }));
}

export function limited<T>(
  list: string,
  item: Schema<T>,
  most: number = LIMITS[list as keyof typeof LIMITS],
): Schema<T[]> {
  const fault = ({ length }: T[]): Message => m.tooMany({ list, count: length, most });
  return checked(v.array(item), (items) => items.length <= most, fault);
}

function inWorld<T extends Omit<Box, 'height'> & Partial<Box>>(shape: Schema<T>): Schema<T> {
  const fits = ({ x, y, width, height = 0 }: T): boolean => x + width <= WORLD && y + height <= WORLD;
  return checked(shape, fits, () => m.pastEdge({ edge: WORLD }));
}

export const spot = { x: whole('x', BUILD_FROM, WORLD), y: whole('y', 0, WORLD) };
const gridBox = (longest: number): Record<keyof Box, Schema<number>> => ({
  x: whole('x', BUILD_FROM, WORLD - CELL, CELL),
  y: whole('y', 0, WORLD - CELL, CELL),
  width: whole('width', CELL, longest, CELL),
  height: whole('height', CELL, longest, CELL),
});
export const material = v.picklist(MATERIALS);
export const form = v.picklist(FORMS);
export const enemyTraits = { weapon: v.picklist(WEAPONS), behaviour: v.picklist(BEHAVIOURS) };
export const blocksOf = (materials: Schema<Material>): Schema<Block[]> =>
  limited('blocks', inWorld(v.object({ ...gridBox(LIMITS.blockSide), material: materials, form })));
const barrel = v.object({ ...spot, kind: v.picklist(BARREL_KINDS) });
const hazard = v.object({ ...spot, width: whole('width', CELL, WORLD), kind: v.picklist(HAZARD_KINDS) });

const isShort = (name: string): boolean => name.length <= LIMITS.name;
const hasEnemy = ({ enemies }: Level): boolean => enemies.length > 0;
const areFewOfEachKind = (barrels: Level['barrels']): boolean =>
  BARREL_KINDS.every((kind) => barrels.filter((one) => one.kind === kind).length <= LIMITS.barrels);

export const levelEntries = {
  name: checked(v.string(), isShort, () => m.longName({ most: LIMITS.name })),
  theme: v.picklist(THEMES),
  par: whole('par', 1, LIMITS.par),
  wind: whole('wind', -LIMITS.wind, LIMITS.wind),
  ground: v.pipe(v.array(whole('ground', HIGHEST_GROUND, LOWEST_GROUND)), v.length(GROUND_POINTS)),
  blocks: blocksOf(material),
  walls: limited('walls', inWorld(v.object({ ...gridBox(WORLD), material }))),
  barrels: checked(v.array(barrel), areFewOfEachKind, () => m.tooManyBarrels({ most: LIMITS.barrels })),
  enemies: limited('enemies', v.object({ ...spot, armoured: v.boolean(), ...enemyTraits })),
  powerUps: limited('powerUps', v.object({ ...spot, kind: v.picklist(POWER_UP_KINDS) })),
  hazards: limited('hazards', inWorld(hazard)),
};

/** A level that can be played. */
export const levelSchema = checked<Level>(v.object(levelEntries), hasEnemy, () => m.noEnemy);
