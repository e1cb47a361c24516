import type { GameDefinition } from '../../core/game.ts';
import { commonSettings } from '../../core/settings.ts';
import { rules } from './rules.ts';
import type { DodgerEvent, Input, State } from './state.ts';

export const asteroidDodger: GameDefinition<State, Input, DodgerEvent> = {
  tag: 'asteroid-dodger',
  title: 'Asteroid Dodger',
  tagline: 'Thread a falling asteroid belt. There is always a way through.',
  modes: {
    classic: { label: 'Classic', summary: 'Every rock that you dodge makes the next ones faster.' },
    storm: { label: 'Storm', summary: 'Top speed from the first second.' },
  },
  settings: {
    shake: { section: 'Look', label: 'Shake and flash', default: true },
    particles: { section: 'Look', label: 'Particles', default: true },
    ...commonSettings,
  },
  metrics: {
    grazes: { label: 'Near misses', better: 'higher' },
    streak: { label: 'Best streak', better: 'higher' },
  },
  rapid: true,
  rules,
};
