import { mdiHeartMultiple, mdiPhone, mdiPowerPlug, mdiSitemap } from '@mdi/js';
import { boardManifest, flawlessExpert, flawlessFromSize } from '../../board/manifest.ts';
import { levelsWon } from '../../progress/stats/goals.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { info } from './rules/info.ts';

export const manifest: GameManifest = {
  ...info,
  ...boardManifest,
  position: 5,
  hue: 165,
  achievements: [
    {
      id: 'matchmaker',
      name: m.matchmaker,
      task: m.matchmakerTask,
      emblem: mdiHeartMultiple,
      goal: 10,
      measure: levelsWon(),
    },
    {
      id: 'well-connected',
      name: m.wellConnected,
      task: m.wellConnectedTask,
      emblem: mdiSitemap,
      goal: 40,
      measure: levelsWon(3),
    },
    {
      id: 'no-crossed-wires',
      name: m.noCrossedWires,
      task: m.noCrossedWiresTask,
      emblem: mdiPowerPlug,
      goal: 1,
      measure: flawlessExpert,
    },
    {
      id: 'switchboard',
      name: m.switchboard,
      task: m.switchboardTask,
      emblem: mdiPhone,
      goal: 1,
      measure: flawlessFromSize(11),
    },
  ],
  loadRules: () => import('./rules/definition.ts'),
  loadCoaching: () => import('./coaching.ts'),
};
