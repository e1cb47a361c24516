import { most } from '../progress/stats/goals.ts';
import type { GameManifest, Measure } from '../progress/game-manifest.ts';
import type { Result } from '../progress/records.ts';

/** What the manifests of all logic games share. */
export const boardManifest: Pick<GameManifest, 'ranking' | 'boards' | 'checkCosts'> = {
  // Hints come first, so that no number of them buys a place.
  ranking: ['hints', 'score', 'time'],
  boards: { daily: ['hints', 'mistakes'] },
  checkCosts: { tick: 0, line: 200 },
};

const isFlawless = ({ report: { outcome, metrics } }: Result): boolean =>
  outcome === 'won' && metrics.hints === 0 && metrics.mistakes === 0;

export const flawlessExpert = most((result) => isFlawless(result) && result.setup.mode === 'expert');

export const flawlessFromSize = (size: number): Measure =>
  most((result) => isFlawless(result) && result.setup.size! >= size);
