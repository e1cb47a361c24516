import type { Emit, State } from './state.ts';

export const POINTS = { nearMiss: 20, gem: 10, pickup: 50, hull: 100 };
export const CHARGE_A_STEP = 3;
export const TOP_MULTIPLIER = 8;
export const FULL_CHARGE = (TOP_MULTIPLIER - 1) * CHARGE_A_STEP;
/** How long the multiplier holds without a near miss. */
export const CHARGE_TICKS = 200;

/** By level: the score that earns a star. */
const TARGETS = [
  1500, 2000, 4000, 2500, 3000, 3500, 3500, 3500, 6000, 3500, 4000, 3500, 5000, 4000, 5500, 4500, 4500, 5500,
  35_000,
];

export const targetOf = ({ level }: State): number => TARGETS[level - 1];

/** One for arriving, one for a hull that was never hit, and one for the target. */
export const starsOf = (state: State): number =>
  state.arrived ? 1 + Number(state.damage === 0) + Number(state.score >= targetOf(state)) : 0;

export const multiplierOf = ({ charge }: State): number => 1 + Math.floor(charge / CHARGE_A_STEP);

/** Adds `points` times the multiplier to the score, and returns what it added. */
export function award(state: State, points: number): number {
  const gain = points * multiplierOf(state);
  state.score += gain;
  return gain;
}

function setCharge(state: State, charge: number, emit: Emit): void {
  const before = multiplierOf(state);
  state.charge = charge;
  state.chargeTicks = charge ? CHARGE_TICKS : 0;
  const value = multiplierOf(state);
  if (value !== before) emit({ type: 'multiplier', value, rose: value > before });
}

export function addCharge(state: State, emit: Emit): void {
  setCharge(state, Math.min(FULL_CHARGE, state.charge + 1), emit);
}

export function loseCharge(state: State, emit: Emit): void {
  state.streak = 0;
  setCharge(state, 0, emit);
}

/** Without near misses the multiplier falls, a step at a time. */
export function drainCharge(state: State, emit: Emit): void {
  if (!state.chargeTicks || --state.chargeTicks) return;
  state.streak = 0;
  setCharge(state, Math.max(0, multiplierOf(state) - 2) * CHARGE_A_STEP, emit);
}
