// The cycle of an enemy on its feet: hide, peek, warn, fire.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { range } from '../../../core/random.ts';
import { groundAt } from '../level/geometry.ts';
import { PLAYER_X } from '../level/types.ts';
import { DROP, type FlightState, fly, gravityOf } from './flight.ts';
import type { Simulation } from './simulation.ts';
import {
  BARRIER,
  type Enemy,
  isExposed,
  type Phase,
  type Projectile,
  SHOULDER,
  WARNING_TICKS,
} from './state.ts';

const SPEEDS = { slingshot: 210, bow: 320, gun: 560 };
/** Tried in turn, as shares of a weapon's speed: a faster shot is flatter, and a slower one a lob. */
const SPEED_FACTORS = [1, 1.5, 2.2, 0.65];
const MUZZLE_HEIGHTS = [SHOULDER, 30, 18];
/** `hide` is each enemy's wait. `lull` separates any two warnings, so that there is always a moment to stand up in. */
const RATES: Record<string, { hide: number; lull: number }> = {
  slow: { hide: 300, lull: 220 },
  medium: { hide: 170, lull: 130 },
  fast: { hide: 70, lull: 60 },
};
const PEEK_TICKS = 35;
const FIRING_TICKS = 30;
const SECOND_SHOT = 16;
const HEAD = 27;
const SANDBAGS = 14;
/** The most that a shot strays above or below its target, at no accuracy. */
const WIDEST_MISS = 56;

function shotFrom(state: FlightState, enemy: Enemy, height: number, pace: number): Projectile {
  const atPlayer = isExposed(state.player);
  const x = atPlayer || state.player.barrier === 0 ? PLAYER_X : BARRIER.x;
  const y = groundAt(state.ground, x) - (atPlayer ? HEAD : SANDBAGS);
  const muzzle = { x: enemy.x - enemy.width / 2 + 1, y: enemy.y + enemy.height / 2 - height };
  const vx = -SPEEDS[enemy.weapon] * pace;
  const time = Math.max(0.1, (x - muzzle.x) / vx);
  const drop = (gravityOf(state) * DROP[enemy.weapon] * (time + 1 / TICKS_PER_SECOND)) / 2;
  return { x: muzzle.x, y: muzzle.y, vx, vy: (y - muzzle.y) / time - drop, kind: enemy.weapon };
}

/** A perfectly aimed shot that reaches the player or the barrier, if the enemy has one. */
export function findClearShot(state: FlightState, enemy: Enemy): Projectile | undefined {
  for (const pace of enemy.weapon === 'gun' ? [1] : SPEED_FACTORS) {
    for (const height of MUZZLE_HEIGHTS) {
      const shot = shotFrom(state, enemy, height, pace);
      const trial = { ...shot };
      let struck;
      while (!struck) struck = fly(state, trial);
      if (struck === 'player' || struck === 'barrier') return shot;
    }
  }
  return undefined;
}

function shoot({ state, emit }: Simulation, enemy: Enemy): void {
  const shot = findClearShot(state, enemy);
  if (!shot) return;
  const miss = range(state, -1, 1) * WIDEST_MISS * (1 - Number(state.options.accuracy) / 100);
  shot.vy += (miss * shot.vx) / (PLAYER_X - shot.x);
  enemy.slope = shot.vy / shot.vx + 0;
  state.projectiles.push(shot);
  emit({ type: 'shoot', x: shot.x, y: shot.y, weapon: enemy.weapon });
}

function begin(enemy: Enemy, phase: Phase, ticks: number): void {
  enemy.phase = phase;
  enemy.timer = Math.round(ticks);
}

function takeAim({ state, emit }: Simulation, enemy: Enemy): boolean {
  const shot = state.alerted && state.lull === 0 && state.finale === 0 && findClearShot(state, enemy);
  if (!shot) return false;
  begin(enemy, 'warning', WARNING_TICKS);
  enemy.slope = shot.vy / shot.vx + 0;
  state.lull = RATES[`${state.options.fireRate}`].lull;
  emit({ type: 'warn', x: enemy.x, y: enemy.y, weapon: enemy.weapon });
  return true;
}

export function tickEnemyAi(sim: Simulation, enemy: Enemy): void {
  const { state } = sim;
  const { phase } = enemy;
  if (phase === 'down' || phase === 'dead') return;
  if (phase === 'firing' && enemy.behaviour === 'volley' && enemy.timer === SECOND_SHOT) shoot(sim, enemy);
  if (--enemy.timer > 0) return;

  if (phase === 'hiding' || phase === 'rising') begin(enemy, 'peeking', PEEK_TICKS);
  else if (phase === 'warning') {
    begin(enemy, 'firing', FIRING_TICKS);
    shoot(sim, enemy);
  } else if (phase === 'firing' || !takeAim(sim, enemy)) {
    // One that has only looked is soon up again.
    const wait = RATES[`${state.options.fireRate}`].hide * (phase === 'firing' ? 1 : 0.5);
    begin(enemy, 'hiding', wait * range(state, 0.6, 1.4));
  }
}
