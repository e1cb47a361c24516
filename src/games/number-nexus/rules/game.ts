import type { GameDefinition } from '../../../core/game.ts';
import { settingMessages } from '../../../core/messages/settings.ts';
import { commonSettings } from '../../../core/settings.ts';
import { nexusSettingMessages as m } from '../messages/settings.ts';
import { lookSettings } from '../looks/setting.ts';
import { info } from './info.ts';
import { rules } from './rules.ts';
import { type Input, MOST_BUBBLES, type NexusEvent, type State } from './state.ts';

const speedSetting = {
  section: m.playSection,
  affectsRules: true,
  default: 'medium',
  choices: { slow: m.slow, medium: m.mediumSpeed, fast: m.fast },
};

export const game: GameDefinition<State, Input, NexusEvent> = {
  ...info,
  settings: {
    scheme: {
      section: settingMessages.look,
      label: m.scheme,
      default: 'cosmic',
      choices: { cosmic: m.cosmic, rainbow: m.rainbow, warm: m.warm, cool: m.cool, mono: m.mono },
    },
    background: {
      section: settingMessages.look,
      label: m.background,
      classicOnly: true,
      default: 'nebula',
      choices: {
        nebula: m.nebula,
        starfield: m.starfield,
        galaxy: m.galaxy,
        aurora: m.aurora,
        minimal: m.minimal,
      },
    },
    particles: {
      section: settingMessages.look,
      label: settingMessages.particles,
      default: 'medium',
      choices: { off: m.off, low: m.low, medium: m.medium, high: m.high },
    },
    bubbleCount: {
      section: m.playSection,
      label: m.bubbleCount,
      note: m.bubbleCountNote,
      affectsRules: true,
      default: 10,
      min: 8,
      max: MOST_BUBBLES,
      step: 1,
    },
    floatSpeed: { ...speedSetting, label: m.floatSpeed, note: m.floatSpeedNote },
    spawnRate: { ...speedSetting, label: m.spawnRate, note: m.spawnRateNote },
    track: {
      section: settingMessages.sound,
      label: m.track,
      classicOnly: true,
      default: 'drift',
      choices: { drift: m.driftTrack, aurora: m.auroraTrack, orbit: m.orbitTrack },
    },
    ...commonSettings,
    ...lookSettings,
  },
  rules,
};
