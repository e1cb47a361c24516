import type { GameDefinition } from '../../core/game.ts';
import { commonSettings } from '../../core/settings.ts';
import { about } from './about.ts';
import { rules } from './rules/rules.ts';
import type { BounceEvent, Input, State } from './rules/state.ts';

export const bounceBall: GameDefinition<State, Input, BounceEvent> = {
  ...about,
  settings: commonSettings,
  rules,
};
