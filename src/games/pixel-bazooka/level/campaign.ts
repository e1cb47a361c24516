import { CAMPAIGN } from './campaign-text.ts';
import { parseLevel } from './parse.ts';
import type { Level } from './types.ts';

export const CAMPAIGN_LENGTH = CAMPAIGN.length;

/** Counted from 1. */
export const campaignLevel = (number: number): Level => parseLevel(CAMPAIGN[number - 1]);
