import * as v from 'valibot';
import { between, list, type Schema, wholeNumber } from '../../../../core/schemas.ts';
import { MOST_BLOCKS } from '../../rules/blocks.ts';
import {
  blockEntries,
  count,
  enemyEntries,
  inputSchema as classicInput,
  projectileEntries,
  stateEntries,
  ticks,
} from '../../rules/schemas.ts';
import { frontierSchema } from '../level/text.ts';
import {
  BLOCK_MATERIALS,
  BOSS_KINDS,
  FRONTIER_LIMITS as LIMITS,
  MACHINE_KINDS,
  MISSILE_KINDS,
} from '../level/types.ts';
import { BOSSES } from './bosses.ts';
import { CHOICES, type FrontierInput, type FrontierState, WARHEADS } from './state.ts';

const choice = v.picklist(CHOICES);
const someTicks = v.optional(ticks);

export const inputSchema: Schema<FrontierInput> = v.union([classicInput, choice]);

const block = v.object({
  ...blockEntries,
  material: v.picklist([...BLOCK_MATERIALS, ...MACHINE_KINDS]),
  burning: someTicks,
});
const shot = v.object({
  ...projectileEntries,
  warhead: v.optional(v.picklist(WARHEADS)),
  age: someTicks,
  bounces: someTicks,
  bore: someTicks,
});
const boss = v.object({
  ...enemyEntries,
  phase: v.picklist(['hiding', 'peeking', 'warning', 'firing', 'dead']),
  kind: v.picklist(BOSS_KINDS),
  health: wholeNumber(0, BOSSES.airship.health),
  patrol: between(0, 1e9),
});

export const stateSchema: Schema<FrontierState> = v.pipe(
  v.object({
    ...stateEntries,
    level: frontierSchema,
    blocks: list(block, MOST_BLOCKS),
    projectiles: list(shot, 200),
    bosses: list(boss, LIMITS.bosses),
    tethers: list(v.object({ balloon: count, load: count }), LIMITS.machines),
    chosen: choice,
    stock: v.object(v.entriesFromList(MISSILE_KINDS, wholeNumber(0, LIMITS.stock))),
    plainShots: ticks,
    clusterHit: v.boolean(),
  }),
  v.check(({ bosses, level }) => bosses.length === level.bosses.length, 'Each boss has a post in the level'),
  v.check(({ chosen, stock }) => chosen === 'plain' || stock[chosen] > 0, 'The chosen missile is in stock'),
);
