import type { GameDefinition } from '../../../core/game.ts';
import { commonSettings } from '../../../core/settings.ts';
import { info } from './info.ts';
import { rules } from './rules.ts';
import type { DodgerEvent, Input, State } from './state.ts';

export const definition: GameDefinition<State, Input, DodgerEvent> = {
  ...info,
  settings: {
    shake: { section: 'Look', label: 'Shake and flash', default: true },
    particles: { section: 'Look', label: 'Particles', default: true },
    ...commonSettings,
  },
  frequentInput: true,
  rules,
};
