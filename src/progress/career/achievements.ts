import { longestStreak } from './days.ts';
import { sum } from './entries.ts';
import { achievement } from './goals.ts';
import type { Achievement, AchievementProgress, Day, GameSummary, Summary } from './types.ts';

export interface Arcade {
  games: GameSummary[];
  stars: number;
  days: Day[];
}

const starsHeld = ({ stars }: Arcade): number => stars;
const streak = ({ days }: Arcade): number => longestStreak(days);

const fullestDay = ({ games, days }: Arcade): number =>
  days.reduce(
    (most, day) => Math.max(most, sum(games.map(({ dailies }) => Number(dailies.get(day)?.done ?? 0)))),
    0,
  );

/** Those that span the games. Each game's own are in its `career.ts`. */
export const ARCADE_ACHIEVEMENTS: Achievement<Arcade>[] = [
  achievement('First Light', 'Earn a star in any game.', 1, starsHeld),
  achievement('Constellation', 'Collect 100 stars.', 100, starsHeld),
  achievement(
    'Grand Tour',
    'Earn a star in each of seven games.',
    7,
    ({ games }) => games.filter(({ stars }) => stars > 0).length,
  ),
  achievement('Regular', 'Build a daily streak of 7 days.', 7, streak),
  achievement('Part of the Furniture', 'Build a daily streak of 30 days.', 30, streak),
  achievement('Full House', 'Finish seven dailies of the same date.', 7, fullestDay),
];

export function progressOf<Evidence>(
  goal: Achievement<Evidence>,
  evidence: Evidence,
  game?: string,
): AchievementProgress {
  const { measure: _measure, ...description } = goal;
  const progress = Math.min(goal.goal, goal.measure(evidence));
  return { ...description, ...(game && { game }), progress, earned: progress === goal.goal };
}

export function newlyEarned(
  before: Pick<Summary, 'achievements'>,
  after: typeof before,
): AchievementProgress[] {
  const had = new Set(before.achievements.filter(({ earned }) => earned).map(({ id }) => id));
  return after.achievements.filter(({ id, earned }) => earned && !had.has(id));
}
