import { clamp, length, type Point } from '../../../core/maths.ts';
import type { AtlasFrame } from '../../../render/pixels/frames.ts';
import { WORLD } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { RUBBLE } from './art/blasts.ts';
import { rgb, WHITE } from './art/palette.ts';
import { POWER_UP_TINTS } from './art/props.ts';
import { type Particle, Particles, roll } from './particles.ts';

type EventOf<Type> = Extract<BazookaEvent, { type: Type }>;

const DUST: Record<string, number> = { stone: 0xe6e4e6, wood: 0xf0d2a4, soil: 0xc49a70 };
const SOOT = [0x55505e, 0x78727e, 0x9c96a0];
const SPARK = rgb('w');
const CONFETTI = ['t', 'v', 'm', 'q', 'W'].map(rgb);
/** Rubble flies away from the last blast, if that was within this many pixels. */
const BLAST_REACH = 70;

/** Turns the rules' events into fire, smoke and flying pieces. */
export class Effects {
  readonly particles = new Particles();
  blood = true;
  reducedMotion = false;
  /** How far the picture shakes, in pixels. The view lets it die down. */
  shake = 0;
  readonly #lastBlast: Point = { x: 0, y: 0 };

  react(event: BazookaEvent): void {
    if (event.type === 'cleared') this.#celebrate();
    if (!('x' in event)) return;
    if (event.type === 'kill') this.#float('points', event, event.points, rgb('w'));
    switch (event.type) {
      case 'blast':
        return this.#explode(event);
      case 'crater':
        this.chunks(event, RUBBLE.soil, event.radius / 2 + 4, 170);
        return this.dust(event, DUST.soil, 5, 8);
      case 'crumble':
      case 'collapse':
        return this.#crumble(event);
      case 'crack':
        return this.chunks(event, RUBBLE[event.material], 2, 70);
      case 'thud':
        this.shake = Math.max(this.shake, event.force * 1.6);
        return this.dust(event, DUST.stone, 1 + event.force * 3, 3 + event.force * 4);
      case 'splash':
        if (event.kind !== 'spikes') this.specks(event, rgb(event.kind === 'lava' ? 'v' : 'q'), 18, 100);
        return this.dust(event, WHITE, 3, 5);
      case 'armour-crack':
      case 'armour-shatter':
        this.specks(event, SPARK, 12, 150);
        this.particles.add('mark', event.x, event.y, 0.5);
        return;
      case 'kill':
      case 'hurt':
        return this.#wound(event);
      case 'shielded':
        return this.pulse(event, rgb('q'));
      case 'power-up':
        return this.pulse(event, POWER_UP_TINTS[event.kind]);
      case 'barrier-broken':
        this.chunks(event, RUBBLE.sand, 14, 110);
        return this.dust(event, DUST.wood, 6, 8);
      case 'barrier-hit':
        return this.specks(event, rgb('e'), 7, 70);
      case 'fire':
        this.shake = Math.max(this.shake, 1.2);
        this.particles.add('fire', event.x, event.y, 0.16, 8);
        return this.dust(event, WHITE, 4, 4);
      case 'shoot':
        if (event.weapon === 'gun') this.particles.add('fire', event.x - 8, event.y + 2, 0.15, 5);
        return;
      default:
        return this.dust(event, WHITE, 2, 3);
    }
  }

  #explode(event: EventOf<'blast'>): void {
    const { particles } = this;
    const { x, y, radius, kind, chain } = event;
    Object.assign(this.#lastBlast, { x, y });
    this.shake = Math.min(7, Math.max(this.shake, radius / 11) + 0.4);
    // Each flash outlasts a third of a second, so that no chain of blasts strobes.
    if (!this.reducedMotion && !particles.has('flash'))
      particles.add('flash', x, y, 0.45, radius * 1.8, 0xffe2a0);
    particles.add('ring', x, y, 0.32, radius * 1.5);
    for (let i = 0; i < radius / 6; i++) {
      const size = radius * roll(0.2, 0.38);
      const smoke = particles.add('smoke', x, y, 1.7, size, SOOT[i % 3]).scatter(radius * 1.7);
      smoke.vy -= 22;
      smoke.age = -roll(0.1, 0.3);
    }
    for (let i = 0; i < radius / 3; i++)
      particles.add('fire', x, y, 0.62, radius * roll(0.22, 0.44)).scatter(radius * 6).age = -roll(0, 0.09);
    particles.add('fire', x, y, 0.42, radius * 0.55);
    this.specks(event, SPARK, radius / 4, radius * 5);
    if (kind === 'tnt' || kind === 'plain')
      this.chunks(event, kind === 'tnt' ? RUBBLE.tnt : RUBBLE.wood, 5, 210);
    if (chain > 1) this.#float('chain', event, chain, rgb('v'));
  }

  /** The thing comes apart where it stood, a piece for each patch of it. */
  #crumble(event: EventOf<'crumble' | 'collapse'>): void {
    const { width, height, material } = event;
    const behind = event.type === 'collapse';
    const angle = behind ? 0 : event.angle;
    const pieces = clamp((width * height) / (behind ? 150 : 26), 3, 18);
    for (let i = 0; i < pieces; i++) {
      const along = width * roll(-0.5, 0.5);
      const across = height * roll(-0.5, 0.5);
      const x = event.x + along * Math.cos(angle) - across * Math.sin(angle);
      const y = event.y + along * Math.sin(angle) + across * Math.cos(angle);
      const particle = this.#chunk({ x, y }, RUBBLE[material], i, behind ? 25 : 60);
      const dx = x - this.#lastBlast.x;
      const dy = y - this.#lastBlast.y;
      const push = behind ? 0 : (Math.max(0, BLAST_REACH - length(dx, dy)) * 2.4) / (length(dx, dy) + 1);
      particle.vx += dx * push;
      particle.vy += dy * push;
      if (behind) particle.tint = 0x9a96b0;
      if (i % (behind ? 2 : 4) === 0) this.dust(particle, DUST[material] ?? DUST.stone, 1, behind ? 11 : 7);
    }
  }

  #wound(event: Point & { type: string }): void {
    if (event.type === 'hurt') this.shake = Math.max(this.shake, 4);
    for (const key of this.blood ? 'ts' : 'wW') this.specks(event, rgb(key), 12, 120, this.blood ? 2.2 : 0.5);
    this.particles.add('mark', event.x, event.y, 0.55, 0, rgb('t'));
  }

  #celebrate(): void {
    for (let i = 0; i < 90; i++) {
      const side = i & 1 ? 1 : -1;
      const particle = this.particles.add('speck', WORLD / 2 - side * 150, 250, 1.8, 3, CONFETTI[i % 5]);
      Object.assign(particle, { vx: side * 150, vy: -420, age: -roll(0, 0.35) }).scatter(130);
    }
  }

  pulse(at: Point, tint: number): void {
    this.particles.add('ring', at.x, at.y, 0.4, 28, tint);
    this.specks(at, tint, 14, 120);
  }

  #float(kind: 'points' | 'chain', { x, y }: Point, value: number, tint: number): void {
    this.particles.add(kind, clamp(x, 16, WORLD - 16), y - 14, 1.2, value, tint).vy = -80;
  }

  #chunk({ x, y }: Point, frames: AtlasFrame[], index: number, speed: number): Particle {
    const particle = this.particles.add('chunk', x, y, 3).scatter(speed);
    particle.vy -= speed * 0.7;
    particle.frame = frames[index % frames.length];
    return particle;
  }

  chunks(at: Point, frames: AtlasFrame[], count: number, speed: number): void {
    for (let i = 0; i < count; i++) this.#chunk(at, frames, i, speed);
  }

  dust({ x, y }: Point, tint: number, count: number, radius: number): void {
    for (let i = 0; i < count; i++)
      this.particles.add('smoke', x, y, 0.3 + radius / 10, radius * roll(0.6, 1), tint).scatter(radius * 7);
  }

  specks({ x, y }: Point, tint: number, count: number, speed: number, life = 0.7): void {
    for (let i = 0; i < count; i++)
      this.particles.add('speck', x, y, life, 1 + (i & 1), tint).scatter(speed).vy -= speed / 2;
  }
}
