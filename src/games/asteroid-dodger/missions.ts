import type { MissionTask } from '../../progress/game-manifest.ts';
import { winLevelsIn } from '../../progress/missions/tasks.ts';
import { most, total, totalMetric } from '../../progress/stats/goals.ts';
import { infoMessages } from './messages/info.ts';
import { missionMessages as m } from './messages/missions.ts';

export const tasks: MissionTask[] = [
  winLevelsIn('voyage', infoMessages.voyage),
  {
    id: 'storm',
    text: m.storm,
    goals: [20, 35, 50],
    mode: 'storm',
    measure: most(({ setup, report }) => setup.mode === 'storm' && report.score),
  },
  { id: 'grazes', text: m.grazes, goals: [6, 12, 20], measure: totalMetric('grazes') },
  {
    id: 'rocks',
    text: m.rocks,
    goals: [60, 120, 200],
    mode: 'classic',
    measure: total(({ setup, report }) => setup.mode === 'classic' && report.score),
  },
];
