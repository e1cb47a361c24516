import { mdiFountainPenTip, mdiImageFilterHdr, mdiMap, mdiRoutes, mdiVectorPolyline } from '@mdi/js';
import { boardAchievements, boardManifest } from '../../board/manifest.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { grandmaster } from '../../progress/stats/long-goals.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 4,
  hue: 18,
  achievements: [
    ...boardAchievements(10, {
      levels: ['joined-up-thinking', m.joinedUpThinking, m.joinedUpThinkingTask, mdiVectorPolyline],
      stars: ['the-long-way-round', m.theLongWayRound, m.theLongWayRoundTask, mdiMap],
      expert: ['steady-hand', m.steadyHand, m.steadyHandTask, mdiFountainPenTip],
      large: ['scenic-route', m.scenicRoute, m.scenicRouteTask, mdiImageFilterHdr],
    }),
    grandmaster(info.tag, [m.pathfinder, mdiRoutes]),
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
