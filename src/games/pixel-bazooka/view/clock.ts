import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { FrameState } from '../../../render/view.ts';

const STEPS_A_SECOND = 10;
const EASING = 26;

/** The timing of the frame being drawn. */
export class Clock {
  /** Seconds of scenery animation, which stands still under reduced motion. */
  time = 0;
  delta = 0;
  /** Seconds by which the picture trails the last tick. */
  behind = 0;
  /** The share of the way to its target that an eased value moves in this frame. */
  ease = 0;
  /** Frames of quick animations, and of idle ones. */
  step = 0;
  slowStep = 0;
  reducedMotion = false;

  read({ time, delta, interpolation: between, live, reducedMotion }: FrameState): void {
    this.reducedMotion = reducedMotion;
    this.time = reducedMotion ? 0 : time;
    this.delta = delta;
    this.behind = live ? (1 - between) / TICKS_PER_SECOND : 0;
    this.ease = 1 - Math.exp(-EASING * delta);
    this.step = Math.floor(this.time * STEPS_A_SECOND);
    this.slowStep = Math.floor(this.step / 3);
  }
}
