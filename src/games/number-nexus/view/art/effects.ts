import { clamp, mix, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeOut, easeOutBack } from '../../../../render/easing.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import { Particles } from '../../../../render/particles.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Layout } from '../layout.ts';
import { NIGHT } from './palette.ts';

const PARTICLE_SHARES: Record<string, number> = { off: 0, low: 0.4, medium: 1, high: 2.2 };

/** Draws one frame. `progress` runs from 0 to 1. */
type Painter = (batch: Batch, progress: number) => void;

interface Clip {
  age: number;
  seconds: number;
  paint?: Painter;
  finish?: () => void;
}

/** Whatever comes and goes: sparks, ripples, floating words, and the timers that stage them. */
export class Effects {
  /** The player prefers reduced motion. */
  reducedMotion = false;
  readonly #particles = new Particles();
  readonly #clips: Clip[] = [];
  #share = 1;

  constructor(private readonly layout: Layout) {}

  clear(): void {
    this.#particles.clear();
    this.#clips.length = 0;
  }

  after(seconds: number, finish: () => void): void {
    this.#clips.push({ age: 0, seconds, finish });
  }

  play(seconds: number, paint: Painter): void {
    this.#clips.push({ age: 0, seconds, paint });
  }

  /** Sparks from a point or the rim of a bubble. `power` is 1 for a plain merge. */
  burst({ x, y, radius: spread = 0 }: Point & { radius?: number }, colour: number, power: number): void {
    const count = Math.round(14 * power * this.#share);
    const speed = (this.reducedMotion ? 60 : 260) * Math.sqrt(power);
    const burst = { x, y, colour, count, speed, life: 1.2, radius: 7, spread, drag: 2.6 };
    this.#particles.burst(burst);
    this.#particles.burst({ ...burst, speed: speed * 1.4, additive: true });
  }

  ripple({ x, y }: Point, colour: number, reach: number): void {
    if (this.reducedMotion) return;
    this.play(0.9, (batch, progress) => {
      const left = 1 - progress;
      batch
        .circle(x, y, mix(44, reach, easeOut(progress)))
        .outline(1 + 7 * left)
        .tint(colour, 0.7 * left * left)
        .additive();
    });
  }

  /** Words that rise from a point and fade. */
  float({ x, y }: Point, text: string, colour: number, size: number): void {
    const margin = (textWidth(text) * size) / 2 + 12;
    const middle = clamp(x, margin, this.layout.size.width - margin);
    const rise = this.reducedMotion ? 0 : 46;
    this.play(1.2, (batch, progress) => {
      const height = Math.max(y, rise + size) - rise * easeOut(progress);
      const grown = size * easeOutBack(Math.min(1, progress * 5));
      const alpha = Math.min(1, 3 - 3 * progress);
      batch.label(text, middle, height + 2.5, grown).tint(NIGHT, alpha * 0.8);
      batch.label(text, middle, height, grown).tint(colour, alpha);
    });
  }

  /** Returns true while anything is left. */
  draw(batch: Batch, { delta, reducedMotion, settings }: FrameState): boolean {
    this.reducedMotion = reducedMotion;
    this.#share = PARTICLE_SHARES[String(settings.particles)];
    const clips = this.#clips;
    const before = clips.length;
    for (let i = 0; i < clips.length; i++) {
      const clip = clips[i];
      clip.age += delta;
      if (clip.age < clip.seconds) {
        clip.paint?.(batch, clip.age / clip.seconds);
      } else {
        clips.splice(i--, 1);
        clip.finish?.();
      }
    }
    return this.#particles.draw(batch, delta) || before > 0;
  }
}
