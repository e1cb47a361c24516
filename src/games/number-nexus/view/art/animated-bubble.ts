import { mix, type Point } from '../../../../core/maths.ts';
import { approach, easeIn, easeInOut, easeOutBack } from '../../../../render/easing.ts';
import type { Layout } from '../layout.ts';
import { type Bubble, radiusOf } from '../../rules/state.ts';
import type { BubblePose } from './bubble.ts';

const BIRTH_SECONDS = 0.8;
const SWELL_SECONDS = 0.8;
const SHUFFLE_SECONDS = 0.9;
export const FLIGHT_SECONDS = 0.2;

/** A bubble as it is shown: it eases after the one in the state, and stays after a merge until it has flown into the result. */
export class AnimatedBubble<B extends Bubble = Bubble> implements BubblePose {
  x = 0;
  y = 0;
  radius = 0;
  alpha = 1;
  highlight = 0;
  /** Lags behind the bubble's while a cascade plays. */
  value: number;
  /** The rules no longer have it. */
  leaving = false;

  /** These are in the area's own axes, so that they survive a rotation of the screen. */
  readonly #at: Point;
  readonly #from: Point = { x: 0, y: 0 };
  #toward: Point;
  // Each of these runs from 0 to 1.
  #spawnProgress: number;
  #moveProgress = 1;
  #swell = 1;

  constructor(
    public bubble: B,
    isNew: boolean,
  ) {
    this.value = bubble.value;
    this.#at = { x: bubble.x, y: bubble.y };
    this.#toward = bubble;
    this.#spawnProgress = isNew ? 0 : 1;
  }

  get settled(): boolean {
    return Math.min(this.#spawnProgress, this.#moveProgress, this.#swell) === 1;
  }

  get gone(): boolean {
    return this.leaving && this.#moveProgress === 1;
  }

  skipSpawn(): void {
    this.#spawnProgress = 1;
  }

  /** Glides to wherever its bubble now is. */
  glide(): void {
    Object.assign(this.#from, this.#at);
    this.#moveProgress = 0;
  }

  /** For rules that replace a bubble in place of changing it. */
  follow(bubble: B): void {
    this.#toward = this.bubble = bubble;
    this.value = bubble.value;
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

  /** `targetHighlight` is from 0 to 1. */
  update(layout: Layout, targetHighlight: number, delta: number): void {
    this.#spawnProgress = Math.min(1, this.#spawnProgress + delta / BIRTH_SECONDS);
    this.#swell = Math.min(1, this.#swell + delta / SWELL_SECONDS);
    this.#move(delta);
    this.x = layout.x(this.#at);
    this.y = layout.y(this.#at);
    this.highlight = approach(this.highlight, targetHighlight, 16, delta);

    const wobble = 0.42 * Math.sin(this.#swell * 11) * easeIn(1 - this.#swell);
    const remaining = this.leaving ? 1 - easeIn(this.#moveProgress) : 1;
    const scale = mix(0.2, 1, easeOutBack(this.#spawnProgress) * remaining) + wobble + 0.1 * this.highlight;
    this.radius = radiusOf(this.value) * scale;
    this.alpha = Math.min(1, 3 * this.#spawnProgress, 3 * remaining);
  }

  #move(delta: number): void {
    const at = this.#at;
    const toward = this.#toward;
    if (this.#moveProgress === 1) {
      // Following closely smooths the ticks out at any frame rate, and softens a shove too.
      at.x = approach(at.x, toward.x, 18, delta);
      at.y = approach(at.y, toward.y, 18, delta);
      return;
    }
    this.#moveProgress = Math.min(
      1,
      this.#moveProgress + delta / (this.leaving ? FLIGHT_SECONDS : SHUFFLE_SECONDS),
    );
    at.x = mix(this.#from.x, toward.x, easeInOut(this.#moveProgress));
    at.y = mix(this.#from.y, toward.y, easeInOut(this.#moveProgress));
  }
}
