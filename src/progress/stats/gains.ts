import type { GameManifest } from '../game-manifest.ts';
import { stepsOf } from '../missions/steps.ts';
import type { Payment, Result } from '../records.ts';
import { newlyEarned } from './achievements.ts';
import { summarise } from './summary.ts';
import { addPayment, addResult, type Tally } from './tally.ts';

const GAINS_KEPT = 10;

/**
 * Like `addResult`, but also advances the open missions and records the gain. The hub cannot subtract two summaries,
 * since a sync may come between them. Returns the missions' steps, which must be stored with the totals.
 */
export function addPlayedResult(tally: Tally, manifests: readonly GameManifest[], result: Result): Payment[] {
  const before = summarise(manifests, tally);
  addResult(tally, manifests, result);
  const steps = stepsOf(tally.arcade.missions, before.missions.open, result);
  for (const step of steps) addPayment(tally, step);
  const after = summarise(manifests, tally);
  const [stars, coins] = [after.stars - before.stars, after.earned - before.earned];
  if (stars + coins === 0) return steps;
  const game = tally.games.get(result.game)!;
  const achievements = newlyEarned(before, after).map(({ id }) => id);
  const missions = before.missions.open
    .filter(({ round }, place) => round !== after.missions.open[place].round)
    .map(({ task, goal }) => task.text({ goal }));
  game.gains = [...game.gains, { id: result.id, stars, coins, achievements, missions }].slice(-GAINS_KEPT);
  return steps;
}
