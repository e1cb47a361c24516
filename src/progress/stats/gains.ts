import type { GameManifest } from '../game-manifest.ts';
import type { Result } from '../records.ts';
import { newlyEarned } from './achievements.ts';
import { summarise } from './summary.ts';
import { addResult, type Tally } from './tally.ts';

const GAINS_KEPT = 10;

/** Like `addResult`, but also records the gain. The hub cannot subtract two summaries, since a sync may come between them. */
export function addPlayedResult(tally: Tally, manifests: readonly GameManifest[], result: Result): void {
  const before = summarise(manifests, tally);
  addResult(tally, manifests, result);
  const after = summarise(manifests, tally);
  const [stars, coins] = [after.stars - before.stars, after.earned - before.earned];
  if (stars + coins === 0) return;
  const game = tally.games.get(result.game)!;
  const achievements = newlyEarned(before, after).map(({ id }) => id);
  game.gains = [...game.gains, { id: result.id, stars, coins, achievements }].slice(-GAINS_KEPT);
}
