import { mdiGraph, mdiHeartMultiple, mdiPhone, mdiPowerPlug, mdiSitemap } from '@mdi/js';
import { boardAchievements, boardManifest } from '../../board/manifest.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { grandmaster } from '../../progress/stats/long-goals.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 5,
  hue: 165,
  achievements: [
    ...boardAchievements(11, {
      levels: ['matchmaker', m.matchmaker, m.matchmakerTask, mdiHeartMultiple],
      stars: ['well-connected', m.wellConnected, m.wellConnectedTask, mdiSitemap],
      expert: ['no-crossed-wires', m.noCrossedWires, m.noCrossedWiresTask, mdiPowerPlug],
      large: ['switchboard', m.switchboard, m.switchboardTask, mdiPhone],
    }),
    grandmaster(info.tag, [m.masterWeaver, mdiGraph]),
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
