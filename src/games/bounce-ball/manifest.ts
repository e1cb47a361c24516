import {
  mdiArrowULeftTopBold,
  mdiBilliards,
  mdiCandle,
  mdiGhost,
  mdiGolf,
  mdiLandslide,
  mdiWeight,
} from '@mdi/js';
import { bestMetric, levelsWon, most, total } from '../../progress/stats/goals.ts';
import { modeAchievements } from '../../progress/stats/long-goals.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { tasks } from './missions.ts';
import { info } from './rules/info.ts';
import { achievementMessages as m } from './messages/achievements.ts';

export const manifest: GameManifest = {
  ...info,
  position: 2,
  hue: 335,
  checkCosts: { tick: 3, line: 10 },
  expansionCheckCosts: { haunts: { tick: 3, line: 2000 } },
  ranking: ['score', 'moves'],
  boards: { daily: ['stars', 'score', 'moves'], mode: 'endless', expansions: { haunts: ['stars', 'score'] } },
  achievements: [
    {
      id: 'on-the-rebound',
      name: m.onTheRebound,
      task: m.onTheReboundTask,
      emblem: mdiArrowULeftTopBold,
      goal: 20,
      measure: levelsWon(),
    },
    {
      id: 'under-par',
      name: m.underPar,
      task: m.underParTask,
      emblem: mdiGolf,
      goal: 10,
      measure: levelsWon(3),
    },
    {
      id: 'avalanche',
      name: m.avalanche,
      task: m.avalancheTask,
      emblem: mdiLandslide,
      goal: 6,
      measure: bestMetric('chain'),
    },
    {
      id: 'off-the-cushion',
      name: m.offTheCushion,
      task: m.offTheCushionTask,
      emblem: mdiBilliards,
      goal: 50,
      measure: total(({ report }) => report.metrics.banks),
    },
    {
      id: 'heavyweight',
      name: m.heavyweight,
      task: m.heavyweightTask,
      emblem: mdiWeight,
      goal: 1024,
      measure: most(({ setup, report }) => setup.mode === 'endless' && report.metrics.highest),
    },
    ...modeAchievements('haunts', info.modes.haunts.label, 90, {
      won: [m.ghostHunter, mdiGhost],
      mastered: [m.lordOfTheManor, mdiCandle],
    }),
  ],
  missions: { track: 'arcade', tasks },
  loadRules: () => import('./rules/definition.ts'),
  loadBaseRules: () => import('./rules/game.ts'),
};
