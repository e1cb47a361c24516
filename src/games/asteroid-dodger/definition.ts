import type { GameDefinition } from '../../core/game.ts';
import { commonSettings } from '../../core/settings.ts';
import { about } from './about.ts';
import { rules } from './rules.ts';
import type { DodgerEvent, Input, State } from './state.ts';

export const asteroidDodger: GameDefinition<State, Input, DodgerEvent> = {
  ...about,
  settings: {
    shake: { section: 'Look', label: 'Shake and flash', default: true },
    particles: { section: 'Look', label: 'Particles', default: true },
    ...commonSettings,
  },
  rapid: true,
  rules,
};
