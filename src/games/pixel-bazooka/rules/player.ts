import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, type Point } from '../../../core/maths.ts';
import { POWER_UP_SIZE, type PowerUpKind } from '../level/types.ts';
import type { Emit } from './events.ts';
import { launch } from './flight.ts';
import type { Simulation } from './simulation.ts';
import {
  type Aim,
  BARRIER,
  type Input,
  type Player,
  RAPID_TICKS,
  RECOIL_TICKS,
  type State,
} from './state.ts';

const GRACE_TICKS = 60;
const RAPID_SHARE = 1 / 3;
const POWER_UP_POINTS = 200;

const POWER_UPS: Record<PowerUpKind, number> = { explosive: 3, rapid: RAPID_TICKS, shield: 3 };

export const newPlayer = (hearts: number): Player => ({
  hearts,
  aiming: false,
  aim: { angle: 250, power: 50 },
  reload: 0,
  reloadTime: 1,
  recoil: 0,
  grace: 0,
  barrier: BARRIER.health,
  explosive: 0,
  rapid: 0,
  shield: 0,
});

export const reloadTimeOf = ({ options, player }: State): number =>
  Math.round(Number(options.reload) * TICKS_PER_SECOND * (player.rapid > 0 ? RAPID_SHARE : 1));

function fire(state: State, { angle, power }: Aim, emit: Emit): void {
  const { player } = state;
  const heavy = player.explosive > 0;
  if (heavy) player.explosive--;
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  player.aim = { angle: angle + 0, power: power + 0 };
  player.reload = player.reloadTime = reloadTimeOf(state);
  player.recoil = RECOIL_TICKS;
  const missile = launch(state, player.aim, heavy ? 'heavy' : 'missile');
  state.projectiles.push(missile);
  state.tally.shots++;
  emit({ type: 'fire', x: missile.x, y: missile.y, heavy, power });
}

export function applyInput(state: State, input: Input, emit: Emit): boolean {
  const { player } = state;
  const isShot = typeof input === 'object';
  if (isShot ? player.reload > 0 : player.aiming === (input === 'raise')) return false;
  if (state.finale > 0 && input !== 'lower') return false;
  player.aiming = input === 'raise';
  if (isShot) fire(state, input, emit);
  else emit({ type: input });
  if (!state.alerted) emit({ type: 'alert' });
  state.alerted = true;
  return true;
}

export function tickPlayer({ state: { player }, emit }: Simulation): void {
  if (player.reload > 0 && --player.reload === 0) emit({ type: 'reloaded' });
  if (player.recoil > 0) player.recoil--;
  if (player.grace > 0) player.grace--;
  if (player.rapid > 0) player.rapid--;
}

export function woundPlayer({ state, emit }: Simulation, { x, y }: Point): void {
  const { player } = state;
  if (player.grace > 0 || state.finale > 0) return;
  if (player.shield > 0) {
    player.shield--;
    return emit({ type: 'shielded', x, y });
  }
  player.hearts--;
  player.grace = GRACE_TICKS;
  state.tally.wounds++;
  emit({ type: 'hurt', x, y });
}

export function wearBarrier({ state: { player }, emit }: Simulation, { x, y }: Point, amount: number): void {
  player.barrier = Math.max(0, player.barrier - amount);
  emit({ type: player.barrier > 0 ? 'barrier-hit' : 'barrier-broken', x, y });
}

export function addPowerUp(state: State, kind: PowerUpKind): void {
  const { player } = state;
  player[kind] += POWER_UPS[kind];
  player.reload = Math.min(player.reload, reloadTimeOf(state));
}

/** Collects every power-up within `reach` of a point. */
export function collectNear({ state, emit }: Simulation, point: Point, reach: number): void {
  const half = POWER_UP_SIZE.height / 2;
  for (let index = state.powerUps.length - 1; index >= 0; index--) {
    const { x, y: foot, kind } = state.powerUps[index];
    if (length(x - point.x, foot - half - point.y) > reach + half) continue;
    state.powerUps.splice(index, 1);
    addPowerUp(state, kind);
    state.score += POWER_UP_POINTS;
    state.tally.powerUps++;
    emit({ type: 'power-up', x, y: foot - half, kind });
  }
}
