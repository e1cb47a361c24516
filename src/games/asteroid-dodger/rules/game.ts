import type { GameDefinition } from '../../../core/game.ts';
import { settingMessages as m } from '../../../core/messages/settings.ts';
import { commonSettings } from '../../../core/settings.ts';
import { lookSettings } from '../looks/setting.ts';
import { info } from './info.ts';
import { rules } from './rules.ts';
import type { DodgerEvent, Input, State } from './state.ts';

export const game: GameDefinition<State, Input, DodgerEvent> = {
  ...info,
  settings: {
    shake: { section: m.look, label: m.shake, default: true },
    particles: { section: m.look, label: m.particles, default: true },
    ...lookSettings,
    ...commonSettings,
  },
  frequentInput: true,
  rules,
};
