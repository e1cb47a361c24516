import type { MissionTask } from '../progress/game-manifest.ts';
import { winLevels } from '../progress/missions/tasks.ts';
import type { Result } from '../progress/records.ts';
import { total } from '../progress/stats/goals.ts';
import { missionMessages as m } from './messages/missions.ts';
import { TIME_TRIAL } from './rules/trial.ts';

const isWon = ({ report }: Result): boolean => report.outcome === 'won';

export const isFlawless = (result: Result): boolean =>
  isWon(result) && result.report.metrics.hints === 0 && result.report.metrics.mistakes === 0;

export const tasks: MissionTask[] = [
  winLevels,
  { id: 'flawless', text: m.flawless, goals: [2, 3, 4], measure: total(isFlawless) },
  { id: 'packs', text: m.packs, goals: [2, 3, 5], measure: total((run) => isWon(run) && !!run.pack) },
  {
    id: 'trial',
    text: m.trial,
    goals: [1, 1, 2],
    mode: TIME_TRIAL,
    measure: total((run) => isWon(run) && run.setup.mode === TIME_TRIAL),
  },
  {
    id: 'hard',
    text: m.hard,
    goals: [1, 2, 3],
    mode: 'hard',
    measure: total((run) => isWon(run) && /(?:hard|expert)$/.test(run.setup.mode)),
  },
];
