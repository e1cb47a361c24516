import { contestOf, type Entry, raise, starsOf, sum } from './entries.ts';
import type { Career, GameSummary } from './types.ts';

export const PAY = {
  /** For each star of a level. */
  level: 5,
  /** For each star of a daily. */
  daily: 10,
  /** For a mode's first milestone. The second pays twice this, the third three times. */
  milestone: 10,
  achievement: 20,
};

/** Each contest pays for its best result alone, so a replay earns the difference, and a merge pays nothing twice. */
export function earningsOf(
  career: Career,
  entries: readonly Entry[],
): Pick<GameSummary, 'stars' | 'coins' | 'levels'> {
  const coins = new Map<string | number, number>();
  const stars = new Map<string | number, number>();
  const furthest = new Map<string, number>();
  for (const { result, day, counts } of entries) {
    if (!counts) continue;
    const { setup, milestone } = result;
    const rate = day ? PAY.daily : setup.level ? PAY.level : career.coinsPerStar(setup);
    if (milestone) raise(furthest, setup.mode, milestone.value);
    raise(coins, contestOf(result), rate * starsOf(result));
    raise(stars, day ?? setup.level ?? setup.mode, starsOf(result));
  }
  const forMilestones = [...furthest.values()].flatMap((reached) =>
    career.milestones.filter((value) => value <= reached).map((_, index) => PAY.milestone * (index + 1)),
  );
  return {
    stars: sum(stars.values()),
    coins: sum(coins.values()) + sum(forMilestones),
    levels: [...stars.keys()].filter((key) => typeof key === 'number').length,
  };
}
