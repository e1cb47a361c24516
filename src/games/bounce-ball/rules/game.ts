import type { GameDefinition } from '../../../core/game.ts';
import { commonSettings } from '../../../core/settings.ts';
import { lookSettings } from '../looks/setting.ts';
import { info } from './info.ts';
import { rules } from './rules.ts';
import type { BounceEvent, Input, State } from './state.ts';

/** Without Haunts, whose rules an element loads only when they are chosen. */
export const game: GameDefinition<State, Input, BounceEvent> = {
  ...info,
  settings: { ...commonSettings, ...lookSettings },
  rules,
};
