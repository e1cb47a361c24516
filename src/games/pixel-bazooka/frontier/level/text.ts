// Format 2 of a level's text, which also reads format 1.
import * as v from 'valibot';
import type { Schema } from '../../../../core/schemas.ts';
import { writeLevel } from '../../level/format.ts';
import { BOX, GRAMMAR, type Grammar, SPOT, type Statement, STATEMENTS } from '../../level/grammar.ts';
import { readLevel } from '../../level/parse.ts';
import { blocksOf, checked, levelEntries, limited, spot, whole } from '../../level/schema.ts';
import { FORMS, type Level, MATERIALS, THEMES } from '../../level/types.ts';
import { levelFaults as m } from '../../messages/level-errors.ts';
import {
  asFrontier,
  BLOCK_MATERIALS,
  BOSS_KINDS,
  emptyFrontier,
  FRONTIER_LIMITS as LIMITS,
  type FrontierLevel,
  LANDSCAPES,
  MACHINE_KINDS,
  MISSILE_KINDS,
  type Supply,
} from './types.ts';

export const FRONTIER_GRAMMAR: Grammar<FrontierLevel> = {
  version: 2,
  themes: [...THEMES, ...LANDSCAPES],
  statements: new Map<string, Statement<keyof FrontierLevel>>([
    ...STATEMENTS,
    ['block', { list: 'blocks', traits: { material: BLOCK_MATERIALS, form: FORMS }, numbers: BOX }],
    ['machine', { list: 'machines', traits: { kind: MACHINE_KINDS }, numbers: SPOT }],
    ['boss', { list: 'bosses', traits: { kind: BOSS_KINDS }, numbers: SPOT }],
    ['missile', { list: 'missiles', traits: { kind: MISSILE_KINDS }, numbers: ['count'] }],
  ]),
};

const repeatedIn = (supplies: Supply[]): Supply | undefined =>
  supplies.find(({ kind }, index) => supplies.findIndex((other) => other.kind === kind) < index);

const supply = v.object({ kind: v.picklist(MISSILE_KINDS), count: whole('count', 1, LIMITS.stock) });

/** A level in the making, which may have no enemy yet. */
export const draftSchema: Schema<FrontierLevel> = v.object({
  ...levelEntries,
  theme: v.picklist(FRONTIER_GRAMMAR.themes),
  blocks: blocksOf(v.picklist(BLOCK_MATERIALS)),
  machines: limited('machines', v.object({ ...spot, kind: v.picklist(MACHINE_KINDS) }), LIMITS.machines),
  bosses: limited('bosses', v.object({ ...spot, kind: v.picklist(BOSS_KINDS) }), LIMITS.bosses),
  missiles: checked(
    v.array(supply),
    (all) => !repeatedIn(all),
    (all) => m.repeated({ keyword: `missile ${repeatedIn(all)!.kind}` }),
  ),
});

export const hasFoe = ({ enemies, bosses }: FrontierLevel): boolean => enemies.length + bosses.length > 0;

export const frontierSchema = checked(draftSchema, hasFoe, () => m.noEnemy);

/** Reads a level of either format, or a link to one. Throws a `GameError` that names the cause and the line. */
export const parseFrontier = (text: string): FrontierLevel =>
  readLevel(text, FRONTIER_GRAMMAR, emptyFrontier(''), frontierSchema);

/** The same, for a level that may have no enemy yet. */
export const parseDraft = (text: string): FrontierLevel =>
  readLevel(text, FRONTIER_GRAMMAR, emptyFrontier(''), draftSchema);

export const usesFrontier = ({ theme, blocks, machines, bosses, missiles }: FrontierLevel): boolean =>
  machines.length + bosses.length + missiles.length > 0 ||
  !THEMES.some((classic) => classic === theme) ||
  blocks.some(({ material }) => !MATERIALS.some((classic) => classic === material));

/**
 * The text of a level in the oldest format that holds it, so that as many games as possible can open it.
 * For a link or an attribute, separate its statements with a space.
 */
export function formatLevel(level: Level, separator: '\n' | ' ' = '\n'): string {
  const full = asFrontier(level);
  return usesFrontier(full)
    ? writeLevel(full, FRONTIER_GRAMMAR, separator)
    : writeLevel(level, GRAMMAR, separator);
}
