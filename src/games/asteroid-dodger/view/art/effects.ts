import { clamp } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeIn } from '../../../../render/easing.ts';
import { type Burst, Particles } from '../../../../render/particles.ts';
import { drawFrame, type Frame } from '../../../../render/pixels/frames.ts';
import { type DodgerEvent, FIELD, SHIP_Y } from '../../rules/state.ts';
import { BLUE, CYAN, GOLD, METAL, ORANGE, PALETTE, RED, ROCK, ROCK_LIGHT, WHITE, YELLOW } from './palette.ts';
import { PLUS_ONE, word } from './sprites.ts';

const burst = (
  colour: number,
  count: number,
  speed: number,
  life: number,
  radius: number,
  gravity = 0,
): Burst => ({
  x: 0,
  y: 0,
  colour: PALETTE[colour],
  count,
  speed,
  life,
  radius,
  gravity,
});

const EXHAUST = [burst(ORANGE, 1, 14, 0.4, 1.2, 420), burst(GOLD, 1, 14, 0.35, 1.2, 420)];
const PASS = [
  burst(ROCK, 3, 50, 0.55, 1.8, 90),
  burst(ROCK_LIGHT, 3, 60, 0.5, 1.2, 90),
  burst(GOLD, 5, 70, 0.4, 0.8),
];
const GRAZE = [burst(CYAN, 8, 90, 0.4, 1, 260), burst(WHITE, 5, 130, 0.25, 0.8, 260)];
const FIRE = [ORANGE, GOLD, RED, WHITE].map((colour, i) => burst(colour, 4, 200 - i * 20, 1.1, 3, 30));
const WRECKAGE = [BLUE, METAL, CYAN].map((colour, i) => burst(colour, 9, 110 + i * 25, 1, 1.4, 30));
const CHEER = [GOLD, CYAN].map((colour) => burst(colour, 14, 110, 0.9, 1, 60));

const EXHAUST_SECONDS = 1 / 20;
const FLOAT_SECONDS = 0.8;
const LONGEST_STREAK_SHOWN = 9;

const praise = (score: number): string => (score < 100 ? 'COOL!' : score < 300 ? 'GREAT!' : 'STELLAR!');

/** Sparks, and words that float up and fade. */
export class Effects {
  sparks = true;
  readonly #particles = new Particles(320, true);
  /** A ring of slots; the last two are kept for near misses and milestones, which replace their own. */
  readonly #floats = Array.from({ length: 14 }, () => ({ frame: PLUS_ONE, x: 0.5, y: 0.5, age: Infinity }));
  #passes = 0;
  #puffs = 0;

  clear(): void {
    this.#particles.clear();
    for (const float of this.#floats) float.age = Infinity;
  }

  react(event: DodgerEvent): void {
    const last = this.#floats.length - 1;
    if (event.type === 'pass') {
      this.#emit(PASS, event.x, FIELD.height);
      this.#float(this.#passes++ % (last - 1), PLUS_ONE, event.x, FIELD.height + 1);
    } else if (event.type === 'graze') {
      const streak = Math.min(event.streak, LONGEST_STREAK_SHOWN);
      this.#emit(GRAZE, event.x, SHIP_Y);
      this.#float(
        last - 1,
        word(streak > 1 ? `CLOSE ×${streak}` : 'CLOSE!', [WHITE, CYAN]),
        event.x,
        SHIP_Y + 25,
      );
    } else if (event.type === 'milestone') {
      this.#emit(CHEER, FIELD.width / 2, 12);
      this.#float(last, word(praise(event.value), [WHITE, YELLOW, GOLD]), FIELD.width / 2, 33);
    } else if (event.type === 'hit') {
      this.#emit(WRECKAGE, event.x, event.y);
      this.#emit(FIRE, event.x, event.y);
    }
  }

  /** Leaves the engine's trail for `delta` seconds. */
  exhaust(x: number, y: number, delta: number): void {
    const before = Math.floor(this.#puffs);
    this.#puffs += delta / EXHAUST_SECONDS;
    if (this.#puffs >= before + 1) this.#emit(EXHAUST, x, y);
  }

  draw(batch: Batch, delta: number): void {
    this.#particles.draw(batch, delta);
    for (let i = 0; i < this.#floats.length; i++) {
      const float = this.#floats[i];
      const progress = (float.age += delta) / FLOAT_SECONDS;
      if (progress >= 1) continue;
      const rest = 1 - progress;
      drawFrame(batch, float.frame, float.x, float.y - 9 * (1 - easeIn(rest))).tint(0xffffff, 3 * rest);
    }
  }

  #emit(bursts: Burst[], x: number, y: number): void {
    if (!this.sparks) return;
    for (let i = 0; i < bursts.length; i++) {
      bursts[i].x = x;
      bursts[i].y = y;
      this.#particles.burst(bursts[i]);
    }
  }

  #float(slot: number, frame: Frame, x: number, y: number): void {
    const float = this.#floats[slot];
    float.frame = frame;
    float.x = clamp(x, frame.width / 2, FIELD.width - frame.width / 2);
    float.y = y;
    float.age = 0;
  }
}
