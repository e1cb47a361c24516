import { mdiFountainPenTip, mdiImageFilterHdr, mdiMap, mdiVectorPolyline } from '@mdi/js';
import { boardManifest, flawlessExpert, flawlessFromSize } from '../../board/manifest.ts';
import { levelsWon } from '../../progress/stats/goals.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 4,
  hue: 18,
  achievements: [
    {
      id: 'joined-up-thinking',
      name: m.joinedUpThinking,
      task: m.joinedUpThinkingTask,
      emblem: mdiVectorPolyline,
      goal: 10,
      measure: levelsWon(),
    },
    {
      id: 'the-long-way-round',
      name: m.theLongWayRound,
      task: m.theLongWayRoundTask,
      emblem: mdiMap,
      goal: 40,
      measure: levelsWon(3),
    },
    {
      id: 'steady-hand',
      name: m.steadyHand,
      task: m.steadyHandTask,
      emblem: mdiFountainPenTip,
      goal: 1,
      measure: flawlessExpert,
    },
    {
      id: 'scenic-route',
      name: m.scenicRoute,
      task: m.scenicRouteTask,
      emblem: mdiImageFilterHdr,
      goal: 1,
      measure: flawlessFromSize(10),
    },
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
