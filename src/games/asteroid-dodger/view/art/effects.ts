import type { Message } from '../../../../core/catalogue.ts';
import type { Translate } from '../../../../core/translate.ts';
import { clamp, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeIn } from '../../../../render/easing.ts';
import { type Burst, Particles } from '../../../../render/particles.ts';
import { drawFrame, type AtlasFrame } from '../../../../render/pixels/frames.ts';
import { type DodgerEvent, FIELD, SHIP_Y } from '../../rules/state.ts';
import { BLUE, CYAN, GOLD, METAL, ORANGE, PALETTE, RED, ROCK, ROCK_LIGHT, WHITE, YELLOW } from './palette.ts';
import { PLUS_ONE, textFrame } from './sprites.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

export type Sparks = Omit<Burst, 'x' | 'y'>;

export function burst(
  colour: number,
  count: number,
  speed: number,
  life: number,
  radius: number,
  gravity = 0,
): Sparks {
  return { colour: PALETTE[colour], count, speed, life, radius, gravity };
}

const EXHAUST = [burst(ORANGE, 1, 14, 0.4, 1.2, 420), burst(GOLD, 1, 14, 0.35, 1.2, 420)];
export const PASS = [
  burst(ROCK, 3, 50, 0.55, 1.8, 90),
  burst(ROCK_LIGHT, 3, 60, 0.5, 1.2, 90),
  burst(GOLD, 5, 70, 0.4, 0.8),
];
export const GRAZE = [burst(CYAN, 8, 90, 0.4, 1, 260), burst(WHITE, 5, 130, 0.25, 0.8, 260)];
const FIRE = [ORANGE, GOLD, RED, WHITE].map((colour, i) => burst(colour, 4, 200 - i * 20, 1.1, 3, 30));
export const WRECKAGE = [BLUE, METAL, CYAN].map((colour, i) => burst(colour, 9, 110 + i * 25, 1, 1.4, 30));
export const MILESTONE = [GOLD, CYAN].map((colour) => burst(colour, 14, 110, 0.9, 1, 60));

const EXHAUST_SECONDS = 1 / 20;
const FLOAT_SECONDS = 0.8;
const POINT_SLOTS = 12;
const LONGEST_STREAK_SHOWN = 9;

const milestoneMessage = (score: number): Message =>
  score < 100 ? m.cool : score < 300 ? m.great : m.stellar;

interface FloatingText extends Point {
  age: number;
  /** A message is painted when it is first drawn, since only a frame knows the language. */
  content: AtlasFrame | { message: Message; colours: number[] };
}

/** Sparks, and words that float up and fade. */
export class Effects {
  sparks = true;
  readonly #particles = new Particles(320, true);
  /** A new text replaces the one in its slot. Points take turns in numbered slots. */
  readonly #texts = new Map<number | string, FloatingText>();
  #passes = 0;
  #puffs = 0;

  clear(): void {
    this.#particles.clear();
    this.#texts.clear();
  }

  react(event: DodgerEvent): void {
    if (event.type === 'pass') {
      this.emit(PASS, event.x, FIELD.height);
      this.float(this.#passes++ % POINT_SLOTS, PLUS_ONE, event.x, FIELD.height + 1);
    } else if (event.type === 'graze') {
      const streak = Math.min(event.streak, LONGEST_STREAK_SHOWN);
      this.emit(GRAZE, event.x, SHIP_Y);
      this.float('graze', { message: m.nearMiss({ streak }), colours: [WHITE, CYAN] }, event.x, SHIP_Y + 25);
    } else if (event.type === 'milestone') {
      this.emit(MILESTONE, FIELD.width / 2, 12);
      const message = milestoneMessage(event.value);
      this.float('milestone', { message, colours: [WHITE, YELLOW, GOLD] }, FIELD.width / 2, 33);
    } else if (event.type === 'hit') {
      this.emit(WRECKAGE, event.x, event.y);
      this.emit(FIRE, event.x, event.y);
    }
  }

  /** Leaves the engine's trail for `delta` seconds. */
  exhaust(x: number, y: number, delta: number): void {
    const before = Math.floor(this.#puffs);
    this.#puffs += delta / EXHAUST_SECONDS;
    if (this.#puffs >= before + 1) this.emit(EXHAUST, x, y);
  }

  draw(batch: Batch, delta: number, t: Translate): void {
    this.#particles.draw(batch, delta);
    for (const text of this.#texts.values()) {
      const rest = 1 - (text.age += delta) / FLOAT_SECONDS;
      if (rest <= 0) continue;
      if ('message' in text.content) text.content = textFrame(t(text.content.message), text.content.colours);
      const x = clamp(text.x, text.content.width / 2, FIELD.width - text.content.width / 2);
      drawFrame(batch, text.content, x, text.y - 9 * (1 - easeIn(rest))).tint(0xffffff, 3 * rest);
    }
  }

  protected emit(bursts: Sparks[], x: number, y: number): void {
    if (this.sparks) for (const sparks of bursts) this.#particles.burst({ ...sparks, x, y });
  }

  protected float(slot: number | string, content: FloatingText['content'], x: number, y: number): void {
    this.#texts.set(slot, { content, x, y, age: 0 });
  }
}
