import { TAU } from '../core/maths.ts';
import { fraction, range } from '../core/random.ts';
import type { Batch } from './batch.ts';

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

interface Particle extends Required<Omit<Burst, 'count' | 'speed' | 'spread'>> {
  speedX: number;
  speedY: number;
  /** From 1 at birth to 0. */
  left: number;
}

/** Sparks that shrink and fade. Beyond `capacity`, new ones are left out. */
export class Particles {
  #particles: Particle[] = [];
  readonly #random = { random: 0 };

  /** `blocky` sparks are squares of whole world units, to match pixel art. */
  constructor(
    private readonly capacity = 1024,
    private readonly blocky = false,
  ) {}

  clear(): void {
    this.#particles = [];
  }

  burst(burst: Burst): void {
    const { colour, spread = 0, drag = 2, gravity = 0, additive = false } = burst;
    const random = this.#random;
    for (let made = 0; made < burst.count && this.#particles.length < this.capacity; made++) {
      // One in each sector, so that even a small burst is round.
      const angle = (TAU * (made + fraction(random))) / burst.count;
      const speed = burst.speed * range(random, 0.25, 1);
      this.#particles.push({
        x: burst.x + Math.cos(angle) * spread,
        y: burst.y + Math.sin(angle) * spread,
        speedX: Math.cos(angle) * speed,
        speedY: Math.sin(angle) * speed,
        left: 1,
        life: burst.life * range(random, 0.6, 1),
        radius: burst.radius * range(random, 0.4, 1),
        colour,
        drag,
        gravity,
        additive,
      });
    }
  }

  /** Moves them on by `delta` seconds and draws them. Returns true while any is left. */
  draw(batch: Batch, delta: number): boolean {
    for (const particle of this.#particles) move(particle, delta);
    this.#particles = this.#particles.filter(({ left }) => left > 0);
    for (const { x, y, left, radius, colour, additive } of this.#particles) {
      const size = radius * Math.sqrt(left);
      // A glow looks about half as wide as it is.
      if (additive) batch.glow(x, y, size * 2).additive();
      else if (this.blocky) batch.box(x, y, Math.ceil(size * 2), Math.ceil(size * 2));
      else batch.circle(x, y, size);
      batch.tint(colour, left * (2 - left));
    }
    return this.#particles.length > 0;
  }
}

/** Moving at the mean of the old and new speeds gives the same path at any frame rate. */
function move(particle: Particle, delta: number): void {
  const { speedX, speedY, drag, gravity, life } = particle;
  const kept = Math.exp(-drag * delta);
  particle.speedX *= kept;
  particle.speedY = speedY * kept + gravity * delta;
  particle.x += ((speedX + particle.speedX) / 2) * delta;
  particle.y += ((speedY + particle.speedY) / 2) * delta;
  particle.left -= delta / life;
}
