import { mdiArrowProjectile, mdiCar, mdiDoorOpen, mdiSignDirection } from '@mdi/js';
import { boardManifest, flawlessExpert, flawlessFromSize } from '../../board/manifest.ts';
import { levelsWon } from '../../progress/stats/goals.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 3,
  hue: 215,
  achievements: [
    {
      id: 'this-way-out',
      name: m.thisWayOut,
      task: m.thisWayOutTask,
      emblem: mdiDoorOpen,
      goal: 10,
      measure: levelsWon(),
    },
    {
      id: 'traffic-control',
      name: m.trafficControl,
      task: m.trafficControlTask,
      emblem: mdiSignDirection,
      goal: 40,
      measure: levelsWon(3),
    },
    {
      id: 'straight-arrow',
      name: m.straightArrow,
      task: m.straightArrowTask,
      emblem: mdiArrowProjectile,
      goal: 1,
      measure: flawlessExpert,
    },
    {
      id: 'rush-hour',
      name: m.rushHour,
      task: m.rushHourTask,
      emblem: mdiCar,
      goal: 1,
      measure: flawlessFromSize(20),
    },
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
