import { distance, type Point } from '../../../core/maths.ts';
import { DIRECTIONS } from '../../../element/directions.ts';
import type { Controls, Pointer } from '../../../element/presentation.ts';
import { describeAim } from '../view/feedback.ts';
import { type AimState, type BazookaContext, FULL_PULL, FULL_REACH, shoulderOf } from './aim-state.ts';

/** In CSS pixels. A press that strays no further is a tap, and a pull that comes back this near is called off. */
const TAP_RADIUS = 14;
/** Pointing this near to the player, in the world, means no shot. */
const DEAD_ZONE = 22;
/**
 * A shot let go this many ticks too soon waits for the reload.
 * An earlier one is refused: it would keep the player standing under fire, and a double tap would fire twice.
 */
const BUFFER_TICKS = 36;
const FINE = 0.2;
/** Units a second, with a gamepad's stick pushed all the way. */
const STICK = { angle: 600, power: 70 };
const FIRE_KEYS = ['Space', 'Enter'];

/** A finger pulls back or taps, a mouse points, and keys step. Only the first pointer down counts. */
export class BazookaControls implements Controls {
  /** A shot was refused during this reload. */
  tooEarly = false;
  #gesture: { start: Pointer; pulled: boolean } | undefined;
  /** The last tap, while its aim stands. */
  #tapped: Pointer | undefined;
  #waiting = false;
  readonly #keys = new Set<string>();

  constructor(
    private readonly context: BazookaContext,
    private readonly aimState: AimState,
    private readonly describe = describeAim,
  ) {}

  press(start: Pointer): void {
    if (this.#gesture) return;
    this.#gesture = { start, pulled: false };
    this.#waiting = false;
    this.drag(start);
  }

  drag(end: Pointer): void {
    const { aimState } = this;
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    const { start } = gesture;
    if (end.touch) {
      const taut = distance(start.pixel, end.pixel) > TAP_RADIUS;
      if (!(gesture.pulled ||= taut)) return;
      aimState.along(start.pixel.x - end.pixel.x, start.pixel.y - end.pixel.y, FULL_PULL);
      aimState.sling = { start, end };
      aimState.shown = taut;
    } else {
      this.#point(end);
    }
    this.#stand(aimState.shown);
  }

  release(end: Pointer): void {
    this.drag(end);
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    this.#gesture = this.aimState.sling = undefined;
    if (end.touch && !gesture.pulled) return this.#tap(end);
    if (this.aimState.shown) this.fire();
    if (end.touch) this.aimState.shown = this.#waiting;
  }

  hover(pointer: Pointer): void {
    if (!this.#gesture && !this.context.state.player.aiming) this.#point(pointer);
  }

  keyDown({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const { aimState, context } = this;
    const direction = DIRECTIONS[code];
    if (code === 'Escape' && context.state.player.aiming) this.cancel();
    else if (code === 'KeyR') context.restart();
    else if (!direction && !FIRE_KEYS.includes(code)) return false;
    else if (!repeat && !this.#gesture) {
      const [angle, power] = direction ? [-direction.y, direction.x] : [0, 0];
      const pace = shiftKey ? FINE : 1;
      this.#keys.add(code);
      aimState.nudge(angle * 10 * pace, power * (shiftKey ? 1 : 2));
      Object.assign(aimState.sweep, { angle: angle * pace, power: power * pace, seconds: 0 });
      this.#stand(true);
    }
    return true;
  }

  keyUp({ code }: KeyboardEvent): void {
    const { aimState, context } = this;
    if (!this.#keys.delete(code)) return;
    aimState.sweep.angle = aimState.sweep.power = 0;
    if (FIRE_KEYS.includes(code)) return this.fire();
    context.announce(this.describe(context.state, aimState));
    this.#stand(this.#keys.size > 0);
  }

  tilt({ x, y }: Point, seconds: number): void {
    const { aimState, context } = this;
    if (x || y) aimState.nudge(-y * STICK.angle * seconds, x * STICK.power * seconds);
    else context.announce(this.describe(context.state, aimState));
    this.#stand(Boolean(x || y) || this.#keys.size > 0 || this.#waiting);
  }

  cancel(): void {
    const { aimState } = this;
    this.#gesture = this.#tapped = aimState.sling = undefined;
    this.#keys.clear();
    aimState.shown = this.#waiting = this.tooEarly = false;
    aimState.sweep.angle = aimState.sweep.power = 0;
    this.#stand(false);
  }

  fire(): void {
    const { context } = this;
    const { angle, power } = this.aimState;
    this.#tapped = undefined;
    const fired = context.play({ angle, power });
    const refused = !fired && context.state.player.reload > BUFFER_TICKS;
    this.#waiting = !fired && !refused;
    this.#stand(this.#waiting);
    if (!refused || !context.playing || context.state.finale) return;
    this.tooEarly = true;
    context.cue({ type: 'not-loaded' });
  }

  /** Fires a shot that was waiting. The rules announce the reload in mid-tick, where no input may come. */
  reloaded(): void {
    this.tooEarly = false;
    queueMicrotask(() => {
      if (this.#waiting) this.fire();
    });
  }

  /** The first tap aims, and a second on the same spot fires. */
  #tap(at: Pointer): void {
    if (this.#tapped && distance(this.#tapped.pixel, at.pixel) < TAP_RADIUS) return this.fire();
    this.#point(at);
    this.#tapped = at;
    this.#stand(this.aimState.shown);
  }

  #point(at: Pointer): void {
    const from = shoulderOf(this.context.state);
    const { aimState } = this;
    const { x, y } = aimState.shakeOffset;
    aimState.along(at.x - x - from.x, at.y - y - from.y, FULL_REACH);
    aimState.shown = distance(at, from) > DEAD_ZONE;
  }

  /** The rules refuse an input that changes nothing, so repeats are not logged. */
  #stand(up: boolean): void {
    this.context.play(up ? 'raise' : 'lower');
  }
}
