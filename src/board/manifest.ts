import type { Message } from '../core/catalogue.ts';
import type { Achievement, GameManifest, Measure } from '../progress/game-manifest.ts';
import { levelsWon, most } from '../progress/stats/goals.ts';
import { isFlawless, tasks } from './missions.ts';

/** What the manifests of all logic games share. */
export const boardManifest: Pick<GameManifest, 'sells' | 'ranking' | 'boards' | 'checkCosts' | 'missions'> = {
  // Hints come first, so that no number of them buys a place.
  ranking: ['hints', 'score', 'time'],
  boards: { daily: ['hints', 'mistakes', 'time'] },
  sells: 'hint',
  checkCosts: { tick: 0, line: 200 },
  missions: { track: 'logic', tasks },
};

type Badge = [id: string, name: Message, task: Message, emblem: string];

/** Each logic game has the same four goals under its own names. `large` is for a side of `largeSide` or more. */
export function boardAchievements(
  largeSide: number,
  badges: Record<'levels' | 'stars' | 'expert' | 'large', Badge>,
): Achievement[] {
  const goals: [Badge, number, Measure][] = [
    [badges.levels, 10, levelsWon()],
    [badges.stars, 40, levelsWon(3)],
    [badges.expert, 1, most((result) => isFlawless(result) && result.setup.mode.endsWith('expert'))],
    [badges.large, 1, most((result) => isFlawless(result) && result.setup.size! >= largeSide)],
  ];
  return goals.map(([[id, name, task, emblem], goal, measure]) => ({
    id,
    name,
    task,
    emblem,
    goal,
    measure,
  }));
}
