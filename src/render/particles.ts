import { mix, TAU } from '../core/maths.ts';
import { fraction } from '../core/random.ts';
import { type Batch, GLOW, SHAPE } from './batch.ts';

/** A burst. Each particle gets a random part of `speed`, `life` and `radius`. */
export interface Burst {
  x: number;
  y: number;
  count: number;
  /** 0xrrggbb. */
  colour: number;
  /** World units a second. */
  speed: number;
  /** Seconds. */
  life: number;
  radius: number;
  /** How far from the centre they start. */
  spread?: number;
  /** How quickly they slow down, per second. */
  drag?: number;
  /** Downward, in world units a second squared. */
  gravity?: number;
  /** Soft spots that add their light, in place of solid discs. */
  additive?: boolean;
}

const X = 0;
const Y = 1;
const SPEED_X = 2;
const SPEED_Y = 3;
/** From 1 at birth to 0. */
const LEFT = 4;
const LIFE = 5;
const RADIUS = 6;
const COLOUR = 7;
const DRAG = 8;
const GRAVITY = 9;
const ADDITIVE = 10;
const STRIDE = 11;

const stream = { random: 0 };
/** Rolled once: each roll would make garbage. Their number is prime, so bursts seldom repeat. */
const DICE = Float64Array.from({ length: 1021 }, () => fraction(stream));

/** A fixed pool of sparks that shrink and fade. When it is full, new ones are left out. */
export class Particles {
  readonly #pool: Float32Array;
  #rolls = 0;
  #end = 0;

  /** `blocky` sparks are squares of whole world units, to match pixel art. */
  constructor(
    capacity = 1024,
    private readonly blocky = false,
  ) {
    this.#pool = new Float32Array(capacity * STRIDE);
  }

  clear(): void {
    this.#end = 0;
  }

  burst(burst: Burst): void {
    const { spread = 0, drag = 2, gravity = 0 } = burst;
    const pool = this.#pool;
    for (let made = 0; made < burst.count && this.#end < pool.length; made++, this.#end += STRIDE) {
      const at = this.#end;
      // One in each sector, so that even a small burst is round.
      const angle = (TAU * (made + this.#roll())) / burst.count;
      const speed = burst.speed * mix(0.25, 1, this.#roll());
      pool[at + X] = burst.x + Math.cos(angle) * spread;
      pool[at + Y] = burst.y + Math.sin(angle) * spread;
      pool[at + SPEED_X] = Math.cos(angle) * speed;
      pool[at + SPEED_Y] = Math.sin(angle) * speed;
      pool[at + LEFT] = 1;
      pool[at + LIFE] = burst.life * mix(0.6, 1, this.#roll());
      pool[at + RADIUS] = burst.radius * mix(0.4, 1, this.#roll());
      pool[at + COLOUR] = burst.colour;
      pool[at + DRAG] = drag;
      pool[at + GRAVITY] = gravity;
      pool[at + ADDITIVE] = burst.additive ? 1 : 0;
    }
  }

  /** Moves them on by `delta` seconds and draws them. Returns true while any is left. */
  draw(batch: Batch, delta: number): boolean {
    this.#move(delta);
    const pool = this.#pool;
    for (let at = 0; at < this.#end; at += STRIDE) {
      const left = pool[at + LEFT];
      const radius = pool[at + RADIUS] * Math.sqrt(left);
      const glows = pool[at + ADDITIVE];
      // A glow looks about half as wide as it is.
      const half = glows ? radius * 2 : this.blocky ? Math.ceil(radius * 2) / 2 : radius;
      batch
        .sprite(glows ? GLOW : SHAPE, pool[at + X], pool[at + Y], half, half)
        .round(this.blocky ? 0 : half)
        .tint(pool[at + COLOUR], left * (2 - left));
      if (glows) batch.additive();
    }
    return this.#end > 0;
  }

  #roll(): number {
    return DICE[this.#rolls++ % DICE.length];
  }

  #move(delta: number): void {
    const pool = this.#pool;
    for (let at = this.#end - STRIDE; at >= 0; at -= STRIDE) {
      // Moving at the mean of the old and new speeds gives the same path at any frame rate.
      const kept = Math.exp(-pool[at + DRAG] * delta);
      const speedX = pool[at + SPEED_X] * kept;
      const speedY = pool[at + SPEED_Y] * kept + pool[at + GRAVITY] * delta;
      pool[at + X] += ((pool[at + SPEED_X] + speedX) / 2) * delta;
      pool[at + Y] += ((pool[at + SPEED_Y] + speedY) / 2) * delta;
      pool[at + SPEED_X] = speedX;
      pool[at + SPEED_Y] = speedY;
      pool[at + LEFT] -= delta / pool[at + LIFE];
      if (pool[at + LEFT] > 0) continue;
      this.#end -= STRIDE;
      pool.copyWithin(at, this.#end, this.#end + STRIDE);
    }
  }
}
