import {
  mdiEarth,
  mdiMedal,
  mdiRhombusSplit,
  mdiRocket,
  mdiSchool,
  mdiSpray,
  mdiWeatherHurricane,
} from '@mdi/js';
import type { GameManifest, Measure } from '../../progress/game-manifest.ts';
import { bestMetric, most } from '../../progress/stats/goals.ts';
import { modeAchievements } from '../../progress/stats/long-goals.ts';
import { tasks } from './missions.ts';
import { info } from './rules/info.ts';
import { achievementMessages as m } from './messages/achievements.ts';

const dodged = (mode: string): Measure => most(({ setup, report }) => setup.mode === mode && report.score);

export const manifest: GameManifest = {
  ...info,
  position: 6,
  hue: 238,
  // Under the bar they would hide the score, and the rocks that are coming.
  notices: 'bottom',
  checkCosts: { tick: 1, line: 10 },
  expansionCheckCosts: { voyage: { tick: 4, line: 10 } },
  ranking: ['score', 'grazes'],
  boards: { daily: ['score', 'grazes'], mode: 'classic', expansions: { voyage: ['score', 'stars'] } },
  achievements: [
    {
      id: 'learner-plates',
      name: m.learnerPlates,
      task: m.learnerPlatesTask,
      emblem: mdiSchool,
      goal: 50,
      measure: dodged('classic'),
    },
    {
      id: 'belt-runner',
      name: m.beltRunner,
      task: m.beltRunnerTask,
      emblem: mdiRocket,
      goal: 300,
      measure: dodged('classic'),
    },
    {
      id: 'eye-of-the-storm',
      name: m.eyeOfTheStorm,
      task: m.eyeOfTheStormTask,
      emblem: mdiWeatherHurricane,
      goal: 150,
      measure: dodged('storm'),
    },
    {
      id: 'scratched-paint',
      name: m.scratchedPaint,
      task: m.scratchedPaintTask,
      emblem: mdiSpray,
      goal: 15,
      measure: bestMetric('grazes'),
    },
    {
      id: 'thread-the-needle',
      name: m.threadTheNeedle,
      task: m.threadTheNeedleTask,
      emblem: mdiRhombusSplit,
      goal: 4,
      measure: bestMetric('streak'),
    },
    ...modeAchievements('voyage', info.modes.voyage.label, 19, {
      won: [m.homeward, mdiEarth],
      mastered: [m.aceOfTheVoid, mdiMedal],
    }),
  ],
  missions: { track: 'arcade', tasks },
  loadRules: () => import('./rules/definition.ts'),
  loadBaseRules: () => import('./rules/game.ts'),
};
