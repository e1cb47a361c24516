import { clamp, length, type Point } from '../../../core/maths.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { groundAt } from '../level/geometry.ts';
import { PLAYER_X } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { type Aim, ANGLES, FULL_POWER, type Input, SHOULDER, type State } from '../rules/state.ts';

export type BazookaContext = GameContext<State, Input, BazookaEvent>;

/** A pull of this many CSS pixels gives full power. */
export const FULL_PULL = 120;
/** Pointing this far from the player gives full power. */
export const FULL_REACH = 240;

/** A held key waits this many seconds, then sweeps at these rates a second. */
const SWEEP = { delay: 0.18, angle: 420, power: 55 };

export const shoulderOf = ({ ground }: State): Point => ({
  x: PLAYER_X,
  y: groundAt(ground, PLAYER_X) - SHOULDER,
});

/** The shot that the player is lining up. The controls move it and the view draws it. */
export class AimState implements Aim {
  angle = 0;
  power = 0;
  /** The aiming line is visible. */
  shown = false;
  /** The ends of a pull, in the world. */
  sling: { start: Point; end: Point } | undefined;
  /** What the held keys ask of the angle and the power, each from -1 to 1, and for how long they have. */
  readonly sweep = { angle: 0, power: 0, seconds: 0 };
  /** How far the shake has moved the picture. Pointing discounts it, so that a blast spoils no aim. */
  readonly shakeOffset: Point = { x: 0, y: 0 };
  readonly #exact = { angle: 0, power: 0 };

  constructor() {
    this.reset();
  }

  reset(): void {
    this.set(250, 50);
    this.shown = false;
  }

  set(angle: number, power: number): void {
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    this.angle = Math.round((this.#exact.angle = clamp(angle, ANGLES.min, ANGLES.max))) + 0;
    this.power = Math.round((this.#exact.power = clamp(power, 0, FULL_POWER)));
    this.shown = true;
  }

  /** Aims along `dx`, `dy`, with full power if that is `full` long. */
  along(dx: number, dy: number, full: number): void {
    this.set((Math.atan2(-dy, dx) * 1800) / Math.PI, (length(dx, dy) / full) * FULL_POWER);
  }

  nudge(angle: number, power: number): void {
    this.set(this.#exact.angle + angle, this.#exact.power + power);
  }

  /** Carries the held keys on by `delta` seconds. */
  advance(delta: number): void {
    const { sweep } = this;
    if ((sweep.angle || sweep.power) && (sweep.seconds += delta) > SWEEP.delay)
      this.nudge(sweep.angle * SWEEP.angle * delta, sweep.power * SWEEP.power * delta);
  }
}
