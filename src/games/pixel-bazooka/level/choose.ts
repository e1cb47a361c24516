import type { Origin } from '../../../core/game.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from './campaign.ts';
import { fortress } from './fortress.ts';
import { parseLevel } from './parse.ts';
import type { Level } from './types.ts';

/** Past the campaign, fortresses reach their full difficulty over this many levels. */
const RAMP = 30;

/** The level that a run is played on. */
export function levelOf({ setup: { level, puzzle }, seed }: Origin): Level {
  if (puzzle !== undefined) return parseLevel(puzzle);
  if (level === undefined) return fortress(seed);
  if (level <= CAMPAIGN_LENGTH) return campaignLevel(level);
  return fortress(`level ${level}`, Math.min(1, 0.4 + (0.6 * (level - CAMPAIGN_LENGTH)) / RAMP), level);
}
