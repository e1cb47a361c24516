// How one board is laid out in the store.
import { type Board, rankingOf } from '../../progress/boards.ts';
import { measuresOf } from '../../progress/career/ranking.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';

export interface Table extends Board {
  manifest: GameManifest;
  rules: number;
}

export const nameOf = ({ manifest, rules, period, day = '' }: Table): string =>
  [manifest.tag, rules, period, day].join('/');

/** The store puts the lowest first. This turns a row's values into such figures, and back. */
export function flip({ manifest, period }: Table, values: number[]): number[] {
  const measures = measuresOf(manifest);
  return rankingOf(manifest, period).map((key, index) =>
    measures[key]?.better === 'lower' ? values[index] : 0 - values[index],
  );
}
