import * as v from 'valibot';
import { between, list, type Schema, wholeNumber } from '../../../core/schemas.ts';
import { valueSchema } from '../../../core/settings.ts';
import { enemyTraits, form, levelSchema, material } from '../level/schema.ts';
import {
  BARREL_KINDS,
  GROUND_POINTS,
  HIGHEST_GROUND,
  LIMITS,
  LOWEST_GROUND,
  POWER_UP_KINDS,
  WEAPONS,
  WORLD,
} from '../level/types.ts';
import { MOST_BLOCKS } from './blocks.ts';
import { WHOLE_ARMOUR } from './entities.ts';
import { ruleSettings } from './options.ts';
import {
  ANGLES,
  BARRIER,
  type Enemy,
  FULL_POWER,
  type Input,
  LIMBS,
  PHASES,
  type State,
  TALLIES,
} from './state.ts';

/** Leaves a counter room to go on counting exactly. */
export const count = wholeNumber(0, 1e12);
export const ticks = wholeNumber(0, 1000);
export const real = between(-1e5, 1e5);
const side = between(2, WORLD);
const moving = { x: real, y: real, vx: real, vy: real };
const body = { ...moving, angle: real, spin: real, width: side, height: side, awake: v.boolean() };
const aim = v.strictObject({ angle: wholeNumber(ANGLES.min, ANGLES.max), power: wholeNumber(0, FULL_POWER) });

export const inputSchema: Schema<Input> = v.union([v.picklist(['raise', 'lower']), aim]);

const isWellFormed = ({ phase, limbs, timer }: Enemy): boolean =>
  phase === 'down' || (phase === 'dead' && timer > 0)
    ? limbs.length === LIMBS.length && timer > 0
    : limbs.length === 0;

export const enemyEntries = {
  ...body,
  ...enemyTraits,
  armour: wholeNumber(0, WHOLE_ARMOUR),
  phase: v.picklist(PHASES),
  timer: ticks,
  grace: ticks,
  rush: real,
  slope: real,
  limbs: list(v.object(body), LIMBS.length),
};
const enemy = v.pipe(
  v.object(enemyEntries),
  v.check(isWellFormed, 'Only a ragdoll has limbs, and it has them all'),
);

export const blockEntries = { ...body, id: count, material, form, health: between(0, 1) };
export const projectileEntries = { ...moving, kind: v.picklist(['missile', 'heavy', ...WEAPONS]) };
const wall = v.object({ x: real, y: real, width: side, height: side, material, roof: count, roofY: real });
const options = Object.entries(ruleSettings).map(([key, setting]) => [key, valueSchema(setting)] as const);

export const stateEntries = {
  random: wholeNumber(-0x8000_0000, 0x7fff_ffff),
  ground: v.pipe(v.array(wholeNumber(HIGHEST_GROUND, LOWEST_GROUND)), v.length(GROUND_POINTS)),
  blocks: list(v.object(blockEntries), MOST_BLOCKS),
  walls: list(wall, LIMITS.walls),
  barrels: list(v.object({ ...body, kind: v.picklist(BARREL_KINDS), fuse: ticks }), 2 * LIMITS.barrels),
  enemies: list(enemy, LIMITS.enemies),
  shards: list(v.object({ ...body, life: ticks }), 200),
  powerUps: list(v.object({ x: real, y: real, kind: v.picklist(POWER_UP_KINDS) }), LIMITS.powerUps),
  projectiles: list(v.object(projectileEntries), 200),
  nextId: count,
  level: levelSchema,
  options: v.object(Object.fromEntries(options)),
  player: v.object({
    hearts: wholeNumber(0, ruleSettings.hearts.max),
    aiming: v.boolean(),
    aim,
    reload: ticks,
    reloadTime: wholeNumber(1, 1000),
    recoil: ticks,
    grace: ticks,
    barrier: wholeNumber(0, BARRIER.health),
    explosive: count,
    rapid: count,
    shield: count,
  }),
  alerted: v.boolean(),
  lull: ticks,
  chain: count,
  finale: ticks,
  over: v.boolean(),
  score: count,
  tally: v.object(v.entriesFromList(TALLIES, count)),
};

export const stateSchema: Schema<State> = v.object(stateEntries);
