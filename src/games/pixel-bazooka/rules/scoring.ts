// How a battle ends, and what it was worth.
import type { Outcome, Standing } from '../../../core/game.ts';
import type { Simulation } from './simulation.ts';
import { enemiesLeft, type State } from './state.ts';

export const FINALE_TICKS = { won: 110, lost: 60 };
const BONUS = { heart: 500, spareShot: 750 };

export const outcomeOf = ({ over, player }: State): Outcome | undefined =>
  over ? (player.hearts > 0 ? 'won' : 'lost') : undefined;

/** Once the battle is decided, lets the last fuse burn down and the rubble land. */
export function checkForEnd({ state, emit }: Simulation, left = enemiesLeft(state)): void {
  const { player, tally, level } = state;
  const won = player.hearts > 0;
  if (won && left > 0) return;
  if (state.finale++ === 0) {
    player.aiming = false;
    emit({ type: won ? 'cleared' : 'defeated' });
  }
  if (won && state.chain > 0) state.finale = Math.min(state.finale, FINALE_TICKS.won / 2);
  if (state.finale < FINALE_TICKS[won ? 'won' : 'lost']) return;

  const bonus = won
    ? player.hearts * BONUS.heart + Math.max(0, level.par + 1 - tally.shots) * BONUS.spareShot
    : 0;
  state.score += bonus;
  state.over = true;
  emit({ type: 'end', won, bonus });
}

/** A star for winning, one for keeping to par, and one for losing no heart. */
export function standingOf(state: State): Standing {
  const { shots, hits, directHits, crushed, blocks, barrels, bestChain, wounds, granted } = state.tally;
  const accuracy = Math.round((100 * hits) / (shots || 1));
  const kills = state.enemies.length - enemiesLeft(state);
  return {
    score: state.score,
    stars: outcomeOf(state) === 'won' ? 1 + Number(shots <= state.level.par) + Number(wounds === 0) : 0,
    moves: shots,
    assists: granted,
    metrics: { shots, accuracy, kills, directHits, crushed, blocks, barrels, bestChain, wounds },
  };
}
