import type { GameDefinition } from '../../../core/game.ts';
import { settingMessages } from '../../../core/messages/settings.ts';
import { commonSettings } from '../../../core/settings.ts';
import { optionMessages } from '../messages/settings.ts';
import type { BazookaEvent } from './events.ts';
import { info } from './info.ts';
import { ruleSettings } from './options.ts';
import { rules } from './rules.ts';
import type { Input, State } from './state.ts';

export const game: GameDefinition<State, Input, BazookaEvent> = {
  ...info,
  settings: {
    blood: { section: settingMessages.look, label: optionMessages.blood, default: true },
    shake: { section: settingMessages.look, label: settingMessages.shake, default: true },
    ...commonSettings,
    ...ruleSettings,
  },
  rules,
};
