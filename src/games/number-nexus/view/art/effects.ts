import type { Message } from '../../../../core/catalogue.ts';
import type { Translate } from '../../../../core/translate.ts';
import { clamp, mix, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import { easeOut, easeOutBack } from '../../../../render/easing.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import { Particles } from '../../../../render/particles.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Layout } from '../layout.ts';
import { drawRing } from './light.ts';
import { NIGHT } from './palette.ts';

const PARTICLE_SCALES: Record<string, number> = { off: 0, low: 0.4, medium: 1, high: 2.2 };

/** Draws one frame. `progress` runs from 0 to 1. */
type DrawFrame = (batch: Batch, progress: number, t: Translate) => void;

interface Animation {
  age: number;
  seconds: number;
  paint?: DrawFrame;
  finish?: () => void;
}

/** Short-lived animations (sparks, ripples and floating text), and timers that start them. */
export class Effects {
  reducedMotion = false;
  readonly #particles = new Particles();
  #animations: Animation[] = [];
  #particleScale = 1;

  constructor(private readonly layout: Layout) {}

  clear(): void {
    this.#particles.clear();
    this.#animations.length = 0;
  }

  after(seconds: number, finish: () => void): void {
    this.#animations.push({ age: 0, seconds, finish });
  }

  /** Fires every timer now, in the order that they are due. */
  skipWaits(): void {
    const timers = this.#animations.filter(({ finish }) => finish);
    this.#animations = this.#animations.filter(({ finish }) => !finish);
    for (const timer of timers.sort((a, b) => a.seconds - a.age - (b.seconds - b.age))) timer.finish?.();
  }

  play(seconds: number, paint: DrawFrame): void {
    this.#animations.push({ age: 0, seconds, paint });
  }

  /** Sparks from a point or the rim of a bubble. `power` is 1 for a plain merge. */
  burst({ x, y, radius: spread = 0 }: Point & { radius?: number }, colour: number, power: number): void {
    const count = Math.round(14 * power * this.#particleScale);
    const speed = (this.reducedMotion ? 60 : 260) * Math.sqrt(power);
    const burst = { x, y, colour, count, speed, life: 1.2, radius: 7, spread, drag: 2.6 };
    this.#particles.burst(burst);
    this.#particles.burst({ ...burst, speed: speed * 1.4, additive: true });
  }

  ripple({ x, y }: Point, colour: number, reach: number): void {
    if (this.reducedMotion) return;
    const centre = { x, y };
    this.play(0.9, (batch, progress) => {
      const left = 1 - progress;
      drawRing(batch, centre, mix(44, reach, easeOut(progress)), 1 + 7 * left, colour, 0.7 * left * left);
    });
  }

  /** Words that rise from a point and fade. */
  float({ x, y }: Point, message: Message, colour: number, size: number): void {
    const rise = this.reducedMotion ? 0 : 46;
    this.play(1.2, (batch, progress, t) => {
      const text = cachedText(t, message);
      const margin = (textWidth(text) * size) / 2 + 12;
      const middle = clamp(x, margin, this.layout.size.width - margin);
      const height = Math.max(y, rise + size) - rise * easeOut(progress);
      const grown = size * easeOutBack(Math.min(1, progress * 5));
      const alpha = Math.min(1, 3 - 3 * progress);
      batch.label(text, middle, height + 2.5, grown).tint(NIGHT, alpha * 0.8);
      batch.label(text, middle, height, grown).tint(colour, alpha);
    });
  }

  /** Returns true while anything is left. */
  draw(batch: Batch, { delta, reducedMotion, settings, t }: FrameState): boolean {
    this.reducedMotion = reducedMotion;
    this.#particleScale = PARTICLE_SCALES[String(settings.particles)];
    const animations = this.#animations;
    const before = animations.length;
    for (let i = 0; i < animations.length; i++) {
      const animation = animations[i];
      animation.age += delta;
      if (animation.age < animation.seconds) {
        animation.paint?.(batch, animation.age / animation.seconds, t);
      } else {
        animations.splice(i--, 1);
        animation.finish?.();
      }
    }
    return this.#particles.draw(batch, delta) || before > 0;
  }
}
