// How one board is laid out in the store.
import type { GameManifest } from '../../progress/game-manifest.ts';
import { type Leaderboard, rankingOf } from '../../progress/leaderboards.ts';
import { allMetricsOf } from '../../progress/stats/ranking.ts';

export interface LeaderboardId extends Leaderboard {
  manifest: GameManifest;
  rules: number;
}

export const storeKeyOf = ({ manifest, rules, period, day = '' }: LeaderboardId): string =>
  [manifest.tag, rules, period, day].join('/');

/** The store sorts ascending, so values where higher is better are negated. Calling it again undoes that. */
export function negateDescending({ manifest, period }: LeaderboardId, values: number[]): number[] {
  const metrics = allMetricsOf(manifest);
  return rankingOf(manifest, period).map((key, index) =>
    metrics[key]?.better === 'lower' ? values[index] : 0 - values[index],
  );
}
