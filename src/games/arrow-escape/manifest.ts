import { mdiArrowProjectile, mdiCar, mdiDoorOpen, mdiKey, mdiSignDirection } from '@mdi/js';
import { boardAchievements, boardManifest } from '../../board/manifest.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { grandmaster } from '../../progress/stats/long-goals.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 3,
  hue: 215,
  achievements: [
    ...boardAchievements(20, {
      levels: ['this-way-out', m.thisWayOut, m.thisWayOutTask, mdiDoorOpen],
      stars: ['traffic-control', m.trafficControl, m.trafficControlTask, mdiSignDirection],
      expert: ['straight-arrow', m.straightArrow, m.straightArrowTask, mdiArrowProjectile],
      large: ['rush-hour', m.rushHour, m.rushHourTask, mdiCar],
    }),
    grandmaster(info.tag, [m.escapeArtist, mdiKey]),
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
