import type { Archive } from '../../../src/progress/archive.ts';
import type { GameManifest } from '../../../src/progress/game-manifest.ts';
import { summarise } from '../../../src/progress/stats/summary.ts';
import { addPayment, addResult, countable, emptyTally } from '../../../src/progress/stats/tally.ts';

export function tallyOf(manifests: GameManifest[], { runs = [], payments = [] }: Partial<Archive>) {
  const tally = emptyTally();
  for (const result of countable(tally, 'runs', runs)) addResult(tally, manifests, result);
  for (const payment of countable(tally, 'payments', payments)) addPayment(tally, payment);
  return tally;
}

/** The summary of some records, counted from nothing. */
export const summaryFrom = (manifests: GameManifest[], records: Partial<Archive>) =>
  summarise(manifests, tallyOf(manifests, records));
