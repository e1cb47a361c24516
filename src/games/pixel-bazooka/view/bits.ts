import { TAU } from '../../../core/maths.ts';
import { type Random, range } from '../../../core/random.ts';
import type { Batch } from '../../../render/batch.ts';
import { easeIn } from '../../../render/easing.ts';
import { drawFrame, type Frame } from '../../../render/pixels/frames.ts';
import { FIRE, LARGEST_PUFF, PUFFS } from './art/blasts.ts';
import { WHITE } from './art/palette.ts';
import { DOT, drawNumber, HIT_MARK } from './art/signs.ts';
import { surfaceAt } from './art/terrain.ts';
import type { Clock } from './clock.ts';

/** The one kind of sprite that the game paints itself: a ring of whole pixels, `params.x` thick. */
export const RING = 0;
export const materials = /* glsl */ `
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  float depth = size.x - length(floor(point) + .5);
  return vec4(tint, 1) * step(0., depth) * step(depth, params.x);
}`;

/** Each look's pull downward and its drag, back to front. */
const LOOKS = {
  smoke: { fall: -26, drag: 2.6 },
  chunk: { fall: 420, drag: 0.3 },
  fire: { fall: -70, drag: 7 },
  speck: { fall: 330, drag: 1.2 },
  ring: { fall: 0, drag: 0 },
  flash: { fall: 0, drag: 0 },
  mark: { fall: 0, drag: 0 },
  points: { fall: 0, drag: 3.5 },
  chain: { fall: 0, drag: 3.5 },
};
export type Look = keyof typeof LOOKS;

const stream: Random = { random: 1 };
export const chance = (min: number, max: number): number => range(stream, min, max);

export class Bit {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  /** Seconds. It waits unseen while this is below nought. */
  age = 0.5;
  life = 0.5;
  angle = 0.5;
  /** A radius in whole pixels, or the number to show. */
  size = 0;
  tint = WHITE;
  frame: Frame = DOT;

  /** Adds a speed of up to `speed`, in any direction. */
  scatter(speed: number): this {
    const angle = chance(0, TAU);
    const share = chance(0.3, 1);
    this.vx += Math.cos(angle) * speed * share;
    this.vy += Math.sin(angle) * speed * share;
    return this;
  }
}

type Painter = (batch: Batch, bit: Bit) => void;

const numberPainter =
  (times: boolean): Painter =>
  (batch, { size, x, y, tint }) =>
    drawNumber(batch, size, Math.round(x), Math.round(y), tint, times);

const PAINTERS: Record<Look, Painter> = {
  smoke(batch, { x, y, age, life, size, tint }) {
    const done = age / life;
    const radius = Math.ceil(size * Math.min(0.5 + done * 4, 1, 1.9 * (1 - done)));
    drawFrame(batch, PUFFS[radius], x, y).tint(tint, 1.1 - done * 0.6);
  },
  chunk(batch, { x, y, age, life, angle, frame, tint }) {
    drawFrame(batch, frame, x, y)
      .rotate(angle)
      .tint(tint, (life - age) * 4);
  },
  fire(batch, { x, y, age, life, size }) {
    const done = age / life;
    const radius = Math.ceil(size * Math.min(0.55 + done * 3, 1, 2.6 * (1 - done)));
    drawFrame(batch, FIRE[Math.floor(done * FIRE.length)][radius], x, y);
  },
  speck(batch, { x, y, age, life, size, tint }) {
    batch.box(x, y, size, size).tint(tint, (life - age) * 5);
  },
  ring(batch, { x, y, age, life, size, tint }) {
    const left = 1 - age / life;
    const radius = Math.round(size * (1 - left * left * 0.75));
    batch
      .sprite(RING, x, y, radius, radius)
      .params(Math.ceil(left * 4))
      .tint(tint, left * 1.6);
  },
  flash(batch, { x, y, age, life, size, tint }) {
    batch
      .glow(x, y, size)
      .tint(tint, easeIn(1 - age / life))
      .additive();
  },
  mark(batch, { x, y, age, life, tint }) {
    drawFrame(batch, HIT_MARK, x, y).tint(tint, (life - age) * 8);
  },
  points: numberPainter(false),
  chain: numberPainter(true),
};

const CAPACITY: Partial<Record<Look, number>> = {
  smoke: 150,
  chunk: 190,
  fire: 110,
  speck: 200,
  ring: 6,
  flash: 1,
};

/** All the short-lived things on show. Each look has a ring of slots, in which the newest replaces the oldest. */
export class Bits {
  readonly #layers = (Object.keys(LOOKS) as Look[]).map((look) => ({
    look,
    ...LOOKS[look],
    paint: PAINTERS[look],
    slots: Array.from({ length: CAPACITY[look] ?? 10 }, () => new Bit()),
    next: 0,
  }));

  clear(): void {
    for (const { slots } of this.#layers) for (const bit of slots) bit.age = bit.life;
  }

  /** It lasts about `life` seconds. */
  add(look: Look, x: number, y: number, life: number, size = 0, tint = WHITE): Bit {
    let at = 0;
    while (this.#layers[at].look !== look) at++;
    const layer = this.#layers[at];
    const bit = layer.slots[layer.next++ % layer.slots.length];
    bit.x = x;
    bit.y = y;
    bit.vx = bit.vy = bit.age = bit.angle = 0;
    bit.life = life * chance(0.75, 1.2);
    bit.size = Math.round(look === 'fire' || look === 'smoke' ? Math.min(size, LARGEST_PUFF) : size);
    bit.tint = tint;
    return bit;
  }

  /** Moves on and draws either the smoke, or all that flies in front of it. Returns true while any is left. */
  draw(batch: Batch, { delta }: Clock, part: 'smoke' | 'rest'): boolean {
    let any = false;
    const end = part === 'smoke' ? 1 : this.#layers.length;
    for (let i = part === 'smoke' ? 0 : 1; i < end; i++) {
      const { slots, fall, drag, paint } = this.#layers[i];
      const kept = Math.exp(-drag * delta);
      for (let j = 0; j < slots.length; j++) {
        const bit = slots[j];
        if (bit.age >= bit.life || (bit.age += delta) >= bit.life) continue;
        any = true;
        if (bit.age < 0) continue;
        bit.x += (bit.vx *= kept) * delta;
        bit.y += (bit.vy = bit.vy * kept + fall * delta) * delta;
        bit.angle += bit.vx * delta * 0.14;
        if (fall > 0 && bit.vy > 0) bounce(bit);
        paint(batch, bit);
      }
    }
    return any;
  }
}

function bounce(bit: Bit): void {
  const floor = surfaceAt(Math.round(bit.x)) - 1;
  if (bit.y < floor) return;
  // What flies into a bank drops down its face, and does not leap to the top.
  if (bit.y > floor + 8) bit.vx = 0;
  else bit.y = floor;
  bit.vy *= -0.32;
  bit.vx *= 0.55;
}
