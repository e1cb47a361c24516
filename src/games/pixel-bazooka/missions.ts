import type { MissionTask } from '../../progress/game-manifest.ts';
import { winLevelsIn } from '../../progress/missions/tasks.ts';
import { total, totalMetric } from '../../progress/stats/goals.ts';
import { infoMessages } from './messages/info.ts';
import { missionMessages as m } from './messages/missions.ts';

export const tasks: MissionTask[] = [
  winLevelsIn('frontier', infoMessages.frontier),
  { id: 'blocks', text: m.blocks, goals: [15, 30, 50], measure: totalMetric('blocks') },
  {
    id: 'unhurt',
    text: m.unhurt,
    goals: [1, 2, 3],
    measure: total(({ report }) => report.outcome === 'won' && report.metrics.wounds === 0),
  },
  { id: 'direct-hits', text: m.directHits, goals: [2, 4, 6], measure: totalMetric('directHits') },
];
