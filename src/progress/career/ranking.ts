import type { GameInfo, Metric } from '../../core/game.ts';
import type { Result } from '../records.ts';
import type { GameManifest } from '../game-manifest.ts';

/** Everything that runs can be compared by: the game's metrics, and the figures that every report has. */
export const measuresOf = (game: GameInfo): Record<string, Metric> => ({
  score: { label: 'Score', better: 'higher' },
  ...game.metrics,
  moves: { label: game.movesLabel ?? 'Moves', better: 'lower' },
  time: { label: 'Time', better: 'lower' },
});

/** `key` is `stars` or one of `measuresOf`. A metric that is newer than the result reads as 0. */
export const valueOf = ({ report }: Pick<Result, 'report'>, key: string): number =>
  key === 'stars' || key === 'score' || key === 'moves' || key === 'time'
    ? report[key]
    : (report.metrics[key] ?? 0);

export type Order = (a: Result, b: Result) => number;

/**
 * Best first, by each key in turn. A closed run beats an interim result with the same first figure.
 * The id settles a tie, so that every device shows one order.
 */
export function orderBy(manifest: GameManifest, keys: readonly string[]): Order {
  const measures = measuresOf(manifest);
  const signs = keys.map((key) => (measures[key]?.better === 'lower' ? 1 : -1));
  return (a, b) => {
    for (let index = 0; index < keys.length; index++) {
      const difference = valueOf(a, keys[index]) - valueOf(b, keys[index]);
      if (difference) return signs[index] * difference;
      if (a.interim !== b.interim) return a.interim ? 1 : -1;
    }
    return a.id < b.id ? -1 : 1;
  };
}
