// The parts of a run that every mode shares.

import type { Outcome, Standing } from '../../../core/game.ts';
import { DANGER_LINE, DIAMETER, type Emit, RADIUS, SHOOTER, starsFor, type State } from './state.ts';

const WARNING_LINE = DANGER_LINE - 1.5 * DIAMETER;
/** Whatever still creeps this many ticks after the last merge is stopped where it is. */
export const LONGEST_SETTLE = 150;
const SPARE_SHOT_POINTS = 100;

export const emptyState = (level: number, random: number): State => ({
  random,
  level,
  goal: 'score',
  target: 128,
  par: 0,
  phase: 'aim',
  clock: 0,
  balls: [],
  obstacles: [],
  nextId: 0,
  shot: {
    ...SHOOTER,
    fromX: 0,
    fromY: 0,
    dx: 0,
    dy: -1,
    bounces: 0,
    spent: false,
    value: 2,
    power: 0,
    travelled: 0,
  },
  loaded: 2,
  next: 2,
  dealCap: 32,
  patience: level ? 0 : 4,
  misses: 0,
  rows: 0,
  warning: false,
  score: 0,
  shots: 0,
  chain: 0,
  bestChain: 0,
  banks: 0,
  highest: 0,
});

export function enter(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.clock = 0;
}

export function end(state: State, result: Outcome, emit: Emit): void {
  if (result === 'won') state.score += SPARE_SHOT_POINTS * Math.max(0, state.par + 1 - state.shots);
  enter(state, result);
  emit({ type: 'end', outcome: result });
}

/** Stops every ball, and returns the lower edge of the lowest. */
export function comeToRest(state: State): number {
  let lowest = 0;
  for (const ball of state.balls) {
    ball.loose = false;
    ball.vx = ball.vy = 0;
    lowest = Math.max(lowest, ball.y + RADIUS);
  }
  return lowest;
}

/** One shot can lower the cluster by a ball, and by another if it brings a row down. */
export function warn(state: State, lowest: number, emit: Emit): void {
  const { warning, misses, patience } = state;
  state.warning = lowest + (misses + 1 === patience ? DIAMETER : 0) > WARNING_LINE;
  if (state.warning && !warning) emit({ type: 'warning' });
}

export const outcome = ({ phase }: State): Outcome | undefined =>
  phase === 'won' || phase === 'lost' ? phase : undefined;

export const standing = ({ phase, score, par, shots, highest, bestChain, banks }: State): Standing => ({
  score,
  stars: phase === 'won' ? starsFor(par, shots) : 0,
  moves: shots,
  assists: 0,
  metrics: { highest, chain: bestChain, banks },
});
