// What missions ask for. Each game lists its own tasks in its manifest.
import type { Message } from '../../core/catalogue.ts';
import type { MissionTask } from '../game-manifest.ts';
import { missionMessages as m } from '../messages/missions.ts';
import { total } from '../stats/goals.ts';
import { starsOf } from '../stats/scoring.ts';

export const winLevels: MissionTask = {
  id: 'levels',
  text: m.levels,
  goals: [3, 4, 5],
  measure: total((result) => !!result.setup.level && starsOf(result) > 0),
};

export const winLevelsIn = (mode: string, label: Message): MissionTask => ({
  id: mode,
  text: ({ goal }) => m.levelsIn({ goal, mode: label }),
  goals: [2, 3, 4],
  mode,
  measure: total((result) => result.setup.mode === mode && starsOf(result) > 0),
});

export const ANY_GAME_TASKS: MissionTask[] = [
  {
    id: 'games',
    text: m.games,
    goals: [3, 4, 5],
    measure: total((result) => starsOf(result) > 0),
    oncePerGame: true,
  },
  {
    id: 'dailies',
    text: m.dailies,
    goals: [2, 3, 5],
    measure: total((result) => !!result.day && starsOf(result) > 0),
  },
  { id: 'stars', text: m.stars, goals: [8, 12, 20], measure: total(starsOf) },
  { id: 'three-stars', text: m.threeStars, goals: [3, 5, 7], measure: total((run) => starsOf(run) === 3) },
];
