import type { Message } from '../../core/catalogue.ts';
import type { Run } from '../../core/run.ts';
import { sameSettings } from '../../core/settings.ts';
import { hasDailySeed } from '../../core/setup.ts';
import { hudMessages as m } from '../messages/element.ts';
import type { Preferences } from './preferences.ts';

/** A daily still counts with an extra power-up, though it takes no place on a leaderboard. */
export const isOnlyOffLeaderboard = (run: Run): boolean =>
  run.unrankedBy === 'power-up' && hasDailySeed(run.setup);

/** The run is unranked only because the page has set its rules. The player chose nothing, and is not warned. */
export const isOnPageRules = (run: Run, preferences: Preferences): boolean =>
  run.unrankedBy === 'settings' &&
  !run.optionsChanged &&
  sameSettings(run.data.origin.options, preferences.optionsIn('standard'));

/** Why a run does not count in full, in a few words. Undefined if it does. */
export const unrankedLabel = (run: Run): Message | undefined =>
  isOnlyOffLeaderboard(run) ? m.offLeaderboard : run.unrankedBy && m.unranked({ cause: run.unrankedBy });
