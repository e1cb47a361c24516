import type { MissionTask } from '../../progress/game-manifest.ts';
import { winLevels, winLevelsIn } from '../../progress/missions/tasks.ts';
import { bestMetric, most, totalMetric } from '../../progress/stats/goals.ts';
import { infoMessages } from './messages/info.ts';
import { missionMessages as m } from './messages/missions.ts';

export const tasks: MissionTask[] = [
  { id: 'chain', text: m.chain, goals: [3, 4, 5], measure: bestMetric('chain') },
  winLevelsIn('haunts', infoMessages.haunts),
  winLevels,
  { id: 'banks', text: m.banks, goals: [4, 8, 12], measure: totalMetric('banks') },
  {
    id: 'ball',
    text: m.ball,
    goals: [128, 256, 512],
    mode: 'endless',
    measure: most(({ setup, report }) => setup.mode === 'endless' && report.metrics.highest),
  },
];
