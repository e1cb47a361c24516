import type { GameInfo, Metric } from '../../core/game.ts';
import { common } from '../../core/messages/common.ts';
import type { GameManifest } from '../game-manifest.ts';
import type { Result } from '../records.ts';

/** Everything that runs can be compared by: the game's metrics, and the three that every report has. */
export const allMetricsOf = (game: GameInfo): Record<string, Metric> => ({
  score: { label: common.score, better: 'higher' },
  ...game.metrics,
  moves: { label: game.movesLabel ?? common.moves, better: 'lower' },
  time: { label: common.time, better: 'lower' },
});

/** `key` is `stars` or one of `allMetricsOf`. A metric that is newer than the result reads as 0. */
export const metricValue = ({ report }: Pick<Result, 'report'>, key: string): number =>
  key === 'stars' || key === 'score' || key === 'moves' || key === 'time'
    ? report[key]
    : (report.metrics[key] ?? 0);

export type Comparator = (a: Result, b: Result) => number;

/**
 * Best first, by each key in turn. A closed run beats an interim result with the same first value.
 * The id settles a tie, so that every device shows one order.
 */
export function compareBy(manifest: GameManifest, keys: readonly string[]): Comparator {
  const metrics = allMetricsOf(manifest);
  const signs = keys.map((key) => (metrics[key]?.better === 'lower' ? 1 : -1));
  return (a, b) => {
    for (let index = 0; index < keys.length; index++) {
      const difference = metricValue(a, keys[index]) - metricValue(b, keys[index]);
      if (difference) return signs[index] * difference;
      if (a.interim !== b.interim) return a.interim ? 1 : -1;
    }
    return a.id < b.id ? -1 : 1;
  };
}
