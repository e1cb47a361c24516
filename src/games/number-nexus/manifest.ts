import {
  mdiCrown,
  mdiDiamondStone,
  mdiFlare,
  mdiLightningBolt,
  mdiOrbit,
  mdiSineWave,
  mdiStarFourPoints,
  mdiStarShooting,
} from '@mdi/js';
import { bestMetric, most, starsIn } from '../../progress/stats/goals.ts';
import { modeAchievements } from '../../progress/stats/long-goals.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { tasks } from './missions.ts';
import { info } from './rules/info.ts';
import { achievementMessages as m } from './messages/achievements.ts';

export const manifest: GameManifest = {
  ...info,
  position: 1,
  hue: 295,
  sells: 'powerUp',
  checkCosts: { tick: 1, line: 30 },
  expansionCheckCosts: { constellations: { tick: 0, line: 300 } },
  ranking: ['score', 'highest'],
  boards: { daily: ['score', 'highest'], mode: 'moves', expansions: { constellations: ['stars', 'score'] } },
  achievements: [
    {
      id: 'protostar',
      name: m.protostar,
      task: m.protostarTask,
      emblem: mdiStarFourPoints,
      goal: 256,
      measure: bestMetric('highest'),
    },
    {
      id: 'the-nexus',
      name: m.theNexus,
      task: m.theNexusTask,
      emblem: mdiFlare,
      goal: 2048,
      measure: bestMetric('highest'),
    },
    {
      id: 'event-horizon',
      name: m.eventHorizon,
      task: m.eventHorizonTask,
      emblem: mdiOrbit,
      goal: 4096,
      measure: bestMetric('highest'),
    },
    {
      id: 'resonance',
      name: m.resonance,
      task: m.resonanceTask,
      emblem: mdiSineWave,
      goal: 8,
      measure: bestMetric('combo'),
    },
    {
      id: 'light-speed',
      name: m.lightSpeed,
      task: m.lightSpeedTask,
      emblem: mdiLightningBolt,
      goal: 3,
      measure: starsIn('timed'),
    },
    {
      id: 'nothing-wasted',
      name: m.nothingWasted,
      task: m.nothingWastedTask,
      emblem: mdiDiamondStone,
      goal: 6000,
      measure: most(({ setup, report }) => setup.mode === 'moves' && report.assists === 0 && report.score),
    },
    ...modeAchievements('constellations', info.modes.constellations.label, 60, {
      won: [m.stargazer, mdiStarShooting],
      mastered: [m.starAtlas, mdiCrown],
    }),
  ],
  missions: { track: 'arcade', tasks },
  loadRules: () => import('./rules/definition.ts'),
  loadBaseRules: () => import('./rules/game.ts'),
};
