import type { Result } from '../records.ts';
import { newlyEarned } from './achievements.ts';
import { summarise } from './summary.ts';
import { addResult, type Tally } from './tally.ts';
import type { GameManifest } from '../game-manifest.ts';

const GAINS_KEPT = 10;

/** As `addResult`, and notes what it added. Two summaries cannot tell that, since history may come in between them. */
export function addPlayedResult(tally: Tally, manifests: readonly GameManifest[], result: Result): void {
  const before = summarise(manifests, tally);
  addResult(tally, manifests, result);
  const after = summarise(manifests, tally);
  const [stars, coins] = [after.stars - before.stars, after.earned - before.earned];
  if (stars + coins === 0) return;
  const game = tally.games.get(result.game)!;
  const achievements = newlyEarned(before, after).map(({ name }) => name);
  game.gains = [...game.gains, { id: result.id, stars, coins, achievements }].slice(-GAINS_KEPT);
}
