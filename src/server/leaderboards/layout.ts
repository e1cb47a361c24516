// How one board is laid out in the store.
import { type Leaderboard, rankingOf } from '../../progress/leaderboards.ts';
import { allMetricsOf } from '../../progress/stats/ranking.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';

export interface LeaderboardId extends Leaderboard {
  manifest: GameManifest;
  rules: number;
}

export const storeKeyOf = ({ manifest, rules, period, day = '' }: LeaderboardId): string =>
  [manifest.tag, rules, period, day].join('/');

/** The store puts the lowest first. This turns a row's values into such figures, and back. */
export function negateDescending({ manifest, period }: LeaderboardId, values: number[]): number[] {
  const measures = allMetricsOf(manifest);
  return rankingOf(manifest, period).map((key, index) =>
    measures[key]?.better === 'lower' ? values[index] : 0 - values[index],
  );
}
