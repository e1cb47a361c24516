import type { GameDefinition } from '../../../core/game.ts';
import { commonSettings } from '../../../core/settings.ts';
import { info } from './info.ts';
import { rules } from './rules.ts';
import { type Input, MOST_BUBBLES, type NexusEvent, type State } from './state.ts';

const pace = {
  section: 'Play',
  affectsRules: true,
  default: 'medium',
  choices: { slow: 'Slow', medium: 'Medium', fast: 'Fast' },
};

export const definition: GameDefinition<State, Input, NexusEvent> = {
  ...info,
  settings: {
    scheme: {
      section: 'Look',
      label: 'Bubble colours',
      default: 'cosmic',
      choices: { cosmic: 'Cosmic', rainbow: 'Rainbow', warm: 'Warm', cool: 'Cool', mono: 'Monochrome' },
    },
    background: {
      section: 'Look',
      label: 'Background',
      default: 'nebula',
      choices: {
        nebula: 'Deep space',
        starfield: 'Starfield',
        galaxy: 'Galaxy spiral',
        aurora: 'Aurora',
        minimal: 'Minimal dark',
      },
    },
    particles: {
      section: 'Look',
      label: 'Particles',
      default: 'medium',
      choices: { off: 'Off', low: 'Low', medium: 'Medium', high: 'High' },
    },
    bubbleCount: {
      section: 'Play',
      label: 'Bubbles',
      affectsRules: true,
      default: 10,
      min: 8,
      max: MOST_BUBBLES,
      step: 1,
    },
    floatSpeed: { ...pace, label: 'Float speed' },
    spawnRate: { ...pace, label: 'Spawn rate' },
    track: {
      section: 'Sound',
      label: 'Music',
      default: 'drift',
      choices: { drift: 'Drift', aurora: 'Aurora', orbit: 'Orbit' },
    },
    ...commonSettings,
  },
  rules,
};
