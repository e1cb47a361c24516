import {
  mdiAnvil,
  mdiBomb,
  mdiBulldozer,
  mdiBullseye,
  mdiCactus,
  mdiCastle,
  mdiChevronTripleUp,
  mdiShieldCheck,
} from '@mdi/js';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { bestMetric, levelsWon, most, total } from '../../progress/stats/goals.ts';
import { modeAchievements } from '../../progress/stats/long-goals.ts';
import { achievementMessages as m } from './messages/achievements.ts';
import { tasks } from './missions.ts';
import { info } from './rules/info.ts';

const CAMPAIGN = 12;

export const manifest: GameManifest = {
  ...info,
  position: 7,
  hue: 105,
  notices: 'under-tall-bar',
  // A resumed siege builds its physics world again.
  checkCosts: { tick: 200, line: 10, resume: 6000 },
  // A shot brings more down here. It is charged by the line, since a dearer tick would refuse a player who aims slowly.
  expansionCheckCosts: { frontier: { tick: 200, line: 25_000, resume: 6000 } },
  ranking: ['score', 'shots'],
  boards: { daily: ['stars', 'score', 'shots'], expansions: { frontier: ['stars', 'score'] } },
  achievements: [
    {
      id: 'siege-breaker',
      name: m.siegeBreaker,
      task: m.siegeBreakerTask,
      emblem: mdiCastle,
      goal: CAMPAIGN,
      measure: levelsWon(1, CAMPAIGN),
    },
    {
      id: 'not-a-scratch',
      name: m.notAScratch,
      task: m.notAScratchTask,
      emblem: mdiShieldCheck,
      goal: 10,
      measure: total(({ report }) => report.outcome === 'won' && report.metrics.wounds === 0),
    },
    {
      id: 'one-and-done',
      name: m.oneAndDone,
      task: m.oneAndDoneTask,
      emblem: mdiBullseye,
      goal: 1,
      measure: most(
        ({ report: { outcome, metrics } }) => outcome === 'won' && metrics.shots === 1 && metrics.kills > 1,
      ),
    },
    {
      id: 'powder-trail',
      name: m.powderTrail,
      task: m.powderTrailTask,
      emblem: mdiBomb,
      goal: 4,
      measure: bestMetric('bestChain'),
    },
    {
      id: 'mind-your-head',
      name: m.mindYourHead,
      task: m.mindYourHeadTask,
      emblem: mdiAnvil,
      goal: 4,
      measure: total(({ report }) => report.metrics.crushed),
    },
    {
      id: 'urban-renewal',
      name: m.urbanRenewal,
      task: m.urbanRenewalTask,
      emblem: mdiBulldozer,
      goal: 250,
      measure: total(({ report }) => report.metrics.blocks),
    },
    ...modeAchievements('frontier', info.modes.frontier.label, 24, {
      won: [m.trailblazer, mdiCactus],
      mastered: [m.fieldMarshal, mdiChevronTripleUp],
    }),
  ],
  missions: { track: 'arcade', tasks },
  loadRules: () => import('./rules/definition.ts'),
  loadBaseRules: () => import('./rules/game.ts'),
};
