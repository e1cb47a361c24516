// How one board is laid out in the store.
import type { GameManifest } from '../../progress/game-manifest.ts';
import { boardKeyOf, type Leaderboard, rankingOf } from '../../progress/leaderboards.ts';
import { allMetricsOf } from '../../progress/stats/ranking.ts';

export interface LeaderboardId extends Leaderboard {
  manifest: GameManifest;
  rules: number;
}

export const storeKeyOf = (id: LeaderboardId): string => boardKeyOf(id.manifest.tag, id.rules, id);

/** The store sorts ascending, so values where higher is better are negated. Calling it again undoes that. */
export function negateDescending(id: LeaderboardId, values: number[]): number[] {
  const metrics = allMetricsOf(id.manifest);
  return rankingOf(id.manifest, id).map((key, index) =>
    metrics[key]?.better === 'lower' ? values[index] : 0 - values[index],
  );
}
