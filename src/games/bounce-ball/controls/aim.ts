import { clamp, type Point } from '../../../core/maths.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { type BounceEvent, FULL_POWER, type Input, type State, WIDEST_ANGLE } from '../rules/state.ts';

export type BounceContext = GameContext<State, Input, BounceEvent>;

/** Radians to a unit of aim. */
export const RADIANS = Math.PI / 1800;
/** A key starts to sweep after this many seconds, so that a tap of it is one exact step. */
const HOLD = 0.16;
/** Units of aim a second, and how fast that is reached. */
const SWEEP = 700;
const SWEEP_GAIN = 2200;

/** The shot that the player is lining up. The controls write it, and the view shows it. */
export class Aim {
  angle = 0;
  power = 60;
  /** The guide is shown, and letting go would shoot. */
  ready = false;
  /** The ends of a slingshot drag. */
  sling: { start: Point; end: Point } | undefined;
  #turning = 0;
  #held = 0;
  /** The parts of a unit that the last nudge left over. */
  #carried = { angle: 0, power: 0 };

  set(angle: number, power: number): void {
    this.angle = clamp(Math.round(angle), -WIDEST_ANGLE, WIDEST_ANGLE) || 0;
    this.power = clamp(Math.round(power), 0, FULL_POWER);
    this.ready = true;
  }

  /** Aims along a direction in the world. `force` is from 0 to 1. */
  along(x: number, y: number, force: number): void {
    this.set(Math.atan2(x, -y) / RADIANS, force * FULL_POWER);
  }

  get turning(): number {
    return this.#turning;
  }

  /** Above 0 to the right, while a key is held. 1 is the full pace. */
  set turning(pace: number) {
    this.#turning = pace;
    this.#held = 0;
  }

  sweep(delta: number): void {
    this.#held += delta;
    if (!this.#turning || this.#held < HOLD) return;
    const speed = Math.min(SWEEP, SWEEP / 4 + (this.#held - HOLD) * SWEEP_GAIN);
    this.nudge(this.#turning * speed * delta, 0);
  }

  nudge(turn: number, push: number): void {
    const angle = this.angle + this.#carried.angle + turn;
    const power = this.power + this.#carried.power + push;
    this.#carried = { angle: angle - Math.round(angle), power: power - Math.round(power) };
    this.set(angle, power);
  }
}
