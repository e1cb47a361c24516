import { distance } from '../../../core/maths.ts';
import { DIRECTIONS } from '../../../element/directions.ts';
import type { Controls, Pointer } from '../../../element/presentation.ts';
import { describeAim } from '../view/feedback.ts';
import { type BazookaContext, FULL_PULL, FULL_REACH, shoulderOf, type Sight } from './sight.ts';

/** In CSS pixels. A press that strays no further is a tap, and a pull that comes back this near is called off. */
const SLACK = 14;
/** Pointing this near to the player, in the world, means no shot. */
const HOME = 22;
/** A shot let go this many ticks too soon waits for the reload. */
const PATIENCE = 36;
const FINE = 0.2;
const TRIGGERS = ['Space', 'Enter'];

/** A finger pulls back or taps, a mouse points, and keys step. Only the first pointer down counts. */
export class BazookaControls implements Controls {
  #gesture: { start: Pointer; pulled: boolean } | undefined;
  /** The last tap, while its aim stands. */
  #tapped: Pointer | undefined;
  #waiting = false;
  readonly #keys = new Set<string>();

  constructor(
    private readonly context: BazookaContext,
    private readonly sight: Sight,
  ) {}

  press(start: Pointer): void {
    if (this.#gesture) return;
    this.#gesture = { start, pulled: false };
    this.#waiting = false;
    this.drag(start);
  }

  drag(end: Pointer): void {
    const { sight } = this;
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    const { start } = gesture;
    if (end.touch) {
      const taut = distance(start.pixel, end.pixel) > SLACK;
      if (!(gesture.pulled ||= taut)) return;
      sight.along(start.pixel.x - end.pixel.x, start.pixel.y - end.pixel.y, FULL_PULL);
      sight.sling = { start, end };
      sight.shown = taut;
    } else {
      this.#point(end);
    }
    this.#stand(sight.shown);
  }

  release(end: Pointer): void {
    this.drag(end);
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    this.#gesture = this.sight.sling = undefined;
    if (end.touch && !gesture.pulled) return this.#tap(end);
    if (this.sight.shown) this.fire();
    if (end.touch) this.sight.shown = this.#waiting;
  }

  hover(pointer: Pointer): void {
    if (!this.#gesture && !this.context.state.player.aiming) this.#point(pointer);
  }

  keyDown({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const { sight, context } = this;
    const direction = DIRECTIONS[code];
    if (code === 'Escape' && context.state.player.aiming) this.cancel();
    else if (code === 'KeyR') context.restart();
    else if (!direction && !TRIGGERS.includes(code)) return false;
    else if (!repeat && !this.#gesture) {
      const [angle, power] = direction ? [-direction.y, direction.x] : [0, 0];
      const pace = shiftKey ? FINE : 1;
      this.#keys.add(code);
      sight.nudge(angle * 10 * pace, power * (shiftKey ? 1 : 2));
      Object.assign(sight.sweep, { angle: angle * pace, power: power * pace, seconds: 0 });
      this.#stand(true);
    }
    return true;
  }

  keyUp({ code }: KeyboardEvent): void {
    const { sight, context } = this;
    if (!this.#keys.delete(code)) return;
    sight.sweep.angle = sight.sweep.power = 0;
    if (TRIGGERS.includes(code)) return this.fire();
    context.announce(describeAim(context.state, sight));
    this.#stand(this.#keys.size > 0);
  }

  cancel(): void {
    const { sight } = this;
    this.#gesture = this.#tapped = sight.sling = undefined;
    this.#keys.clear();
    sight.shown = this.#waiting = false;
    sight.sweep.angle = sight.sweep.power = 0;
    this.#stand(false);
  }

  fire(): void {
    const { context } = this;
    const { angle, power } = this.sight;
    this.#tapped = undefined;
    const fired = context.play({ angle, power });
    this.#waiting = !fired && context.state.player.reload <= PATIENCE;
    this.#stand(this.#waiting);
  }

  /** Lets off a shot that was waiting. The rules announce the reload in mid-tick, where no input may come. */
  reloaded(): void {
    queueMicrotask(() => {
      if (this.#waiting) this.fire();
    });
  }

  /** The first tap aims, and a second on the same spot fires. */
  #tap(at: Pointer): void {
    if (this.#tapped && distance(this.#tapped.pixel, at.pixel) < SLACK) return this.fire();
    this.#point(at);
    this.#tapped = at;
    this.#stand(this.sight.shown);
  }

  #point(at: Pointer): void {
    const from = shoulderOf(this.context.state);
    const { sight } = this;
    sight.along(at.x - sight.jolt.x - from.x, at.y - sight.jolt.y - from.y, FULL_REACH);
    sight.shown = distance(at, from) > HOME;
  }

  /** The rules refuse, and so do not log, what they know already. */
  #stand(up: boolean): void {
    this.context.play(up ? 'raise' : 'lower');
  }
}
