import type { Setup } from '../../../../core/game.ts';
import { CANYON } from './authored/canyon.ts';
import { FOUNDRY } from './authored/foundry.ts';
import { GLACIER } from './authored/glacier.ts';
import { JUNGLE } from './authored/jungle.ts';
import { buildPlan } from './authored/plan.ts';
import { endlessFortress } from './endless.ts';
import { parseFrontier } from './text.ts';
import { type FrontierLevel, LANDSCAPES } from './types.ts';

const PLANS = [...CANYON, ...JUNGLE, ...GLACIER, ...FOUNDRY];
export const AUTHORED_LEVELS = PLANS.length;
export const LEVELS_PER_LANDSCAPE = AUTHORED_LEVELS / LANDSCAPES.length;

/** The level that a run is played on. */
export function frontierLevelOf({ level = 1, puzzle }: Setup): FrontierLevel {
  if (puzzle !== undefined) return parseFrontier(puzzle);
  if (level > AUTHORED_LEVELS) return endlessFortress(level - AUTHORED_LEVELS);
  return buildPlan(PLANS[level - 1], LANDSCAPES[Math.floor((level - 1) / LEVELS_PER_LANDSCAPE)]);
}
