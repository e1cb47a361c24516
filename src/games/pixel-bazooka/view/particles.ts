import { TAU } from '../../../core/maths.ts';
import { type Random, range } from '../../../core/random.ts';
import type { Batch } from '../../../render/batch.ts';
import { easeIn } from '../../../render/easing.ts';
import { type AtlasFrame, drawFrame } from '../../../render/pixels/frames.ts';
import { FIRE, LARGEST_PUFF, PUFFS } from './art/blasts.ts';
import { DOT, drawNumber, HIT_MARK } from './art/markers.ts';
import { WHITE } from './art/palette.ts';
import { surfaceAt } from './art/terrain.ts';
import type { Clock } from './clock.ts';

/** The one kind of sprite that the game paints itself: a ring of whole pixels, `params.x` thick. */
export const RING = 0;
export const materials = /* glsl */ `
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  float depth = size.x - length(floor(point) + .5);
  return vec4(tint, 1) * step(0., depth) * step(depth, params.x);
}`;

/** Each kind's gravity, its drag, and how many can show at once. */
const KINDS = {
  smoke: { fall: -26, drag: 2.6, most: 150 },
  chunk: { fall: 420, drag: 0.3, most: 190 },
  fire: { fall: -70, drag: 7, most: 110 },
  speck: { fall: 330, drag: 1.2, most: 200 },
  ring: { fall: 0, drag: 0, most: 6 },
  flash: { fall: 0, drag: 0, most: 1 },
  mark: { fall: 0, drag: 0, most: 10 },
  points: { fall: 0, drag: 3.5, most: 10 },
  chain: { fall: 0, drag: 3.5, most: 10 },
};
type ParticleKind = keyof typeof KINDS;

/** The kinds that are drawn behind the characters and those in front, each from back to front. */
export const BEHIND: ParticleKind[] = ['smoke'];
export const IN_FRONT = (Object.keys(KINDS) as ParticleKind[]).filter((kind) => !BEHIND.includes(kind));

const stream: Random = { random: 1 };
/** A random number for looks alone, so it leaves the rules' own sequence untouched. */
export const roll = (min: number, max: number): number => range(stream, min, max);

export class Particle {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Seconds. It waits unseen while this is negative. */
  age = 0;
  life = 0;
  angle = 0;
  /** A radius in whole pixels, or the number to show. */
  size = 0;
  tint = WHITE;
  frame: AtlasFrame = DOT;

  /** Adds a speed of up to `speed`, in any direction. */
  scatter(speed: number): this {
    const angle = roll(0, TAU);
    const share = roll(0.3, 1);
    this.vx += Math.cos(angle) * speed * share;
    this.vy += Math.sin(angle) * speed * share;
    return this;
  }
}

const PAINTERS: Record<ParticleKind, (batch: Batch, particle: Particle) => void> = {
  smoke(batch, { x, y, age, life, size, tint }) {
    const done = age / life;
    const radius = Math.ceil(size * Math.min(0.5 + done * 4, 1, 1.9 * (1 - done)));
    drawFrame(batch, PUFFS[radius], x, y).tint(tint, 1.1 - done * 0.6);
  },
  chunk(batch, { x, y, age, life, angle, frame, tint }) {
    const alpha = (life - age) * 4;
    drawFrame(batch, frame, x, y).rotate(angle).tint(tint, alpha);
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
    const [thickness, alpha] = [Math.ceil(left * 4), left * 1.6];
    batch.sprite(RING, x, y, radius, radius).params(thickness).tint(tint, alpha);
  },
  flash(batch, { x, y, age, life, size, tint }) {
    const alpha = easeIn(1 - age / life);
    batch.glow(x, y, size).tint(tint, alpha).additive();
  },
  mark(batch, { x, y, age, life, tint }) {
    drawFrame(batch, HIT_MARK, x, y).tint(tint, (life - age) * 8);
  },
  points: (batch, { size, x, y, tint }) => drawNumber(batch, size, Math.round(x), Math.round(y), tint),
  chain: (batch, { size, x, y, tint }) => drawNumber(batch, size, Math.round(x), Math.round(y), tint, true),
};

/** Past a kind's limit, its newest particle replaces its oldest. */
export class Particles {
  readonly #live = new Map<ParticleKind, Set<Particle>>();

  clear(): void {
    this.#live.clear();
  }

  has(kind: ParticleKind): boolean {
    return Boolean(this.#live.get(kind)?.size);
  }

  /** It lasts about `life` seconds. */
  add(kind: ParticleKind, x: number, y: number, life: number, size = 0, tint = WHITE): Particle {
    const particle = Object.assign(new Particle(), { x, y, life: life * roll(0.75, 1.2), tint });
    particle.size = Math.round(kind === 'fire' || kind === 'smoke' ? Math.min(size, LARGEST_PUFF) : size);
    const live = this.#live.get(kind) ?? new Set();
    this.#live.set(kind, live.add(particle));
    if (live.size > KINDS[kind].most) live.delete(live.values().next().value!);
    return particle;
  }

  /** Moves and draws the particles of some kinds. Returns true while any of them is left. */
  draw(batch: Batch, { delta }: Clock, kinds: ParticleKind[]): boolean {
    for (const kind of kinds) {
      const { fall, drag } = KINDS[kind];
      const kept = Math.exp(-drag * delta);
      const live = this.#live.get(kind);
      live?.forEach((particle) => {
        particle.age += delta;
        if (particle.age >= particle.life) live.delete(particle);
        if (particle.age < 0 || particle.age >= particle.life) return;
        particle.x += (particle.vx *= kept) * delta;
        particle.y += (particle.vy = particle.vy * kept + fall * delta) * delta;
        particle.angle += particle.vx * delta * 0.14;
        if (fall > 0 && particle.vy > 0) bounce(particle);
        PAINTERS[kind](batch, particle);
      });
    }
    return kinds.some((kind) => this.has(kind));
  }
}

function bounce(particle: Particle): void {
  const floor = surfaceAt(Math.round(particle.x)) - 1;
  if (particle.y < floor) return;
  // What flies into a bank drops down its face, and does not leap to the top.
  if (particle.y > floor + 8) particle.vx = 0;
  else particle.y = floor;
  particle.vy *= -0.32;
  particle.vx *= 0.55;
}
