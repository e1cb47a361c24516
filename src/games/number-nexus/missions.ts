import type { MissionTask } from '../../progress/game-manifest.ts';
import { winLevelsIn } from '../../progress/missions/tasks.ts';
import { bestMetric, most } from '../../progress/stats/goals.ts';
import { infoMessages } from './messages/info.ts';
import { missionMessages as m } from './messages/missions.ts';

export const tasks: MissionTask[] = [
  winLevelsIn('constellations', infoMessages.constellations),
  { id: 'bubble', text: m.bubble, goals: [128, 256, 512], mode: 'endless', measure: bestMetric('highest') },
  {
    id: 'score',
    text: ({ goal }) => m.score({ goal, mode: infoMessages.limitedMoves }),
    goals: [1000, 1500, 2500],
    mode: 'moves',
    measure: most(({ setup, report }) => setup.mode === 'moves' && report.score),
  },
  { id: 'combo', text: m.combo, goals: [3, 4, 5], mode: 'timed', measure: bestMetric('combo') },
];
