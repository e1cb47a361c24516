import type { Message } from '../../../core/catalogue.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { DIRECTIONS } from '../../../element/directions.ts';
import type { Controls, Pointer } from '../../../element/presentation.ts';
import type { Aim, BounceContext } from './aim.ts';
import { describeAim } from '../view/feedback.ts';
import { CENTRE, NEXT } from '../view/layout.ts';
import { DANGER_LINE, SHOOTER } from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';

// These three are in CSS pixels, since they suit a finger whatever the size of the board.
/** A press that strays no further is a tap, and a drag that comes back this near is cancelled. */
const SLACK = 14;
/** Pointing can be cancelled only after going this far, so that a small correction never cancels it. */
const CANCEL_DISTANCE = 50;
const FULL_PULL = 110;
/** Pointing this far from the shooter gives full power. */
const FULL_REACH = 900;
const SWAP_REACH = 70;

/** One degree. */
const KEY_STEP = 10;
const FINE = 0.2;
const POWER_STEP = 10;
/** Units a second, with a gamepad's stick pushed all the way. */
const STICK = { angle: 900, power: 80 };

interface Gesture {
  start: Pointer;
  /** In the lower half, the first movement decides: upward points, and any other way pulls back. */
  kind?: 'point' | 'sling';
  farthest: number;
}

const swapsAt = (point: Point): boolean =>
  Math.min(distance(point, NEXT), distance(point, SHOOTER)) < SWAP_REACH;

/** The slingshot, pointing and keys. Only the first pointer down counts. */
export class BounceControls implements Controls {
  #gesture: Gesture | undefined;
  /** The last gesture was a tap that shot or swapped. */
  #tapPlayed = false;

  constructor(
    private readonly context: BounceContext,
    private readonly aim: Aim,
    private readonly describe = (angle: number): Message => describeAim(context.state, angle),
  ) {}

  press(start: Pointer): void {
    if (this.#gesture) return;
    this.#gesture = { start, kind: start.y < CENTRE.y ? 'point' : undefined, farthest: 0 };
    if (start.touch && !this.#gesture.kind) this.aim.ready = false;
    else this.#point(start);
  }

  drag(end: Pointer): void {
    const { aim } = this;
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    const { start } = gesture;
    const pull = distance(start.pixel, end.pixel);
    gesture.farthest = Math.max(gesture.farthest, pull);
    if (pull > SLACK) gesture.kind ??= start.y - end.y > Math.abs(start.x - end.x) ? 'point' : 'sling';
    if (gesture.kind === 'sling') {
      aim.sling = { start, end };
      aim.along(start.x - end.x, start.y - end.y, (pull - SLACK) / FULL_PULL);
      aim.ready = pull > SLACK;
    } else if (gesture.kind) {
      this.#point(end);
      aim.ready &&= pull > SLACK || (start.y < CENTRE.y && gesture.farthest < CANCEL_DISTANCE);
    }
  }

  release(end: Pointer): void {
    this.drag(end);
    const gesture = this.#gesture;
    if (gesture?.start.id !== end.id) return;
    const isTap = gesture.farthest <= SLACK;
    // A double tap shoots or swaps once. A player who goes on tapping is heard again.
    const isSecondTap = isTap && gesture.start.repeat && this.#tapPlayed;
    this.#tapPlayed = !isSecondTap && this.#play(gesture, end) && isTap;
    this.cancel();
    if (!end.touch) this.#point(end);
  }

  hover(pointer: Pointer): void {
    if (!this.#gesture) this.#point(pointer);
  }

  keyDown({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const { aim } = this;
    const direction = DIRECTIONS[code];
    if (code === 'Escape' && this.#gesture) {
      this.cancel();
    } else if (code === 'KeyX') {
      if (!repeat) this.context.play({ type: 'swap' });
    } else if (code === 'Space' || code === 'Enter') {
      if (!repeat && !this.#gesture) this.#shoot();
    } else if (direction?.x) {
      const turn = direction.x * (shiftKey ? FINE : 1);
      if (turn !== aim.turning) aim.turning = turn;
      if (!repeat) aim.set(aim.angle + turn * KEY_STEP, aim.power);
    } else if (direction) {
      aim.set(aim.angle, aim.power - direction.y * POWER_STEP);
      this.context.announce(m.power({ power: aim.power }));
    } else {
      return false;
    }
    return true;
  }

  keyUp({ code }: KeyboardEvent): void {
    const { aim, context } = this;
    if (!aim.turning || DIRECTIONS[code]?.x !== Math.sign(aim.turning)) return;
    aim.turning = 0;
    context.announce(this.describe(aim.angle));
  }

  tilt({ x, y }: Point, seconds: number): void {
    const { aim, context } = this;
    if (x || y) aim.nudge(x * STICK.angle * seconds, -y * STICK.power * seconds);
    else context.announce(this.describe(aim.angle));
  }

  cancel(): void {
    const { aim } = this;
    this.#gesture = aim.sling = undefined;
    aim.ready = false;
    aim.turning = 0;
  }

  #point(at: Point): void {
    this.aim.along(at.x - SHOOTER.x, at.y - SHOOTER.y, distance(at, SHOOTER) / FULL_REACH);
    this.aim.ready = at.y < SHOOTER.y && !swapsAt(at);
  }

  /** Returns true if the gesture has swapped or shot. */
  #play({ kind }: Gesture, end: Point): boolean {
    if (!kind && swapsAt(end)) return this.context.play({ type: 'swap' });
    // A thumb that only rests by the shooter means no shot.
    if (!kind && end.y < DANGER_LINE) this.#point(end);
    return this.aim.ready && this.#shoot();
  }

  #shoot(): boolean {
    const { angle, power } = this.aim;
    return this.context.play({ type: 'shoot', angle, power });
  }
}
