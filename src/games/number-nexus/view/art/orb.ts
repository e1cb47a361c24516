import { mix, type Point } from '../../../../core/maths.ts';
import { approach, easeIn, easeInOut, easeOutBack } from '../../../../render/easing.ts';
import type { Layout } from '../layout.ts';
import { type Bubble, radiusOf } from '../../rules/state.ts';
import type { Figure } from './bubble.ts';

const BIRTH_SECONDS = 0.8;
const SWELL_SECONDS = 0.8;
const SHUFFLE_SECONDS = 0.9;
export const FLIGHT_SECONDS = 0.2;

/** A bubble as it is shown: it eases after the real one, and outlives it to be swallowed. */
export class Orb implements Figure {
  x = 0;
  y = 0;
  radius = 0;
  alpha = 1;
  excited = 0;
  /** Lags behind the bubble's while a cascade plays. */
  value: number;
  /** The rules no longer have it. */
  leaving = false;

  /** These are in the area's own axes, so that they survive a turn of the screen. */
  readonly #at: Point;
  readonly #from: Point = { x: 0, y: 0 };
  #toward: Point;
  // Each of these runs from 0 to 1.
  #birth: number;
  #journey = 1;
  #swell = 1;

  constructor(
    readonly bubble: Bubble,
    newborn: boolean,
  ) {
    this.value = bubble.value;
    this.#at = { x: bubble.x, y: bubble.y };
    this.#toward = bubble;
    this.#birth = newborn ? 0 : 1;
  }

  get settled(): boolean {
    return Math.min(this.#birth, this.#journey, this.#swell) === 1;
  }

  get gone(): boolean {
    return this.leaving && this.#journey === 1;
  }

  /** Glides to wherever its bubble now is. */
  glide(): void {
    Object.assign(this.#from, this.#at);
    this.#journey = 0;
  }

  vanishInto(target: Point): void {
    this.glide();
    this.#toward = target;
    this.leaving = true;
  }

  grow(value: number): void {
    this.value = Math.max(this.value, value);
    this.#swell = 0;
  }

  /** `excitement` is from 0 to 1. */
  update(layout: Layout, excitement: number, delta: number): void {
    this.#birth = Math.min(1, this.#birth + delta / BIRTH_SECONDS);
    this.#swell = Math.min(1, this.#swell + delta / SWELL_SECONDS);
    this.#move(delta);
    this.x = layout.x(this.#at);
    this.y = layout.y(this.#at);
    this.excited = approach(this.excited, excitement, 16, delta);

    const wobble = 0.42 * Math.sin(this.#swell * 11) * easeIn(1 - this.#swell);
    const remaining = this.leaving ? 1 - easeIn(this.#journey) : 1;
    const scale = mix(0.2, 1, easeOutBack(this.#birth) * remaining) + wobble + 0.1 * this.excited;
    this.radius = radiusOf(this.value) * scale;
    this.alpha = Math.min(1, 3 * this.#birth, 3 * remaining);
  }

  #move(delta: number): void {
    const at = this.#at;
    const toward = this.#toward;
    if (this.#journey === 1) {
      // Following closely smooths the ticks out at any frame rate, and softens a shove too.
      at.x = approach(at.x, toward.x, 18, delta);
      at.y = approach(at.y, toward.y, 18, delta);
      return;
    }
    this.#journey = Math.min(1, this.#journey + delta / (this.leaving ? FLIGHT_SECONDS : SHUFFLE_SECONDS));
    at.x = mix(this.#from.x, toward.x, easeInOut(this.#journey));
    at.y = mix(this.#from.y, toward.y, easeInOut(this.#journey));
  }
}
