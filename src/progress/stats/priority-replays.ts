import { utcDay } from '../days.ts';
import { leaderboardsEarned } from '../leaderboards.ts';
import { type Result, runOf } from '../records.ts';
import { earnsRewards, starsOf } from './scoring.ts';
import type { Summary } from './types.ts';

/**
 * A test for the results whose replays even a full account keeps (`essential` in a sync request): a daily, a level won, one of the player's best runs,
 * and any that could hold a place on the server's leaderboards.
 */
export function priorityReplayFilter({ games }: Summary): (result: Result) => boolean {
  const records = Object.values(games).flatMap(({ modes }) => modes);
  const best = records.flatMap(({ leaders, bests }) => [...leaders, ...bests.map(({ result }) => result)]);
  const bestRuns = new Set(best.map(runOf));
  return (result) => {
    if (result.day || bestRuns.has(runOf(result))) return true;
    if (!earnsRewards(result) || !Object.hasOwn(games, result.game)) return false;
    const isLevelWon = !!result.setup.level && starsOf(result) > 0;
    return (
      isLevelWon || leaderboardsEarned(games[result.game].manifest, result, utcDay(result.date)).length > 0
    );
  };
}
