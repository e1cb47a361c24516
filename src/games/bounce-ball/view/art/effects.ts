import { clamp, mix, type Point, TAU } from '../../../../core/maths.ts';
import { fraction, seeded } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeOut, easeOutBack } from '../../../../render/easing.ts';
import { Particles } from '../../../../render/particles.ts';
import type { FrameState } from '../../../../render/view.ts';
import { BIG_MERGE } from '../feedback.ts';
import { CENTRE } from '../layout.ts';
import { AREA, type BounceEvent, DANGER_LINE, RADIUS, tierOf } from '../../rules/state.ts';
import { BLOCK } from './materials.ts';
import { orb } from './orb.ts';
import { ALARM, colourOf, CRYSTAL, GOLD, INK, MINT, ORB_COLOURS, WHITE } from './palette.ts';

/** Seconds between two flashes, at least. */
const FLASH_GAP = 0.34;
const SHARDS = 9;
const FIREWORKS = 7;
const TEXT_MARGIN = 85;

interface Effect {
  /** Seconds; below 0 until it begins. */
  age: number;
  life: number;
  /** `t` runs from 0 to 1. */
  draw(batch: Batch, t: number, reducedMotion: boolean): void;
}

/** Everything that plays out once and is gone: flashes, rings, sparks, shards and words. */
export class Effects {
  /** In world units. */
  shake = 0;
  readonly #particles = new Particles(400);
  readonly #dice = seeded('effects');
  #effects: Effect[] = [];
  #sinceFlash = FLASH_GAP;
  #praise: Effect | undefined;
  #score: Effect | undefined;
  #points = 0;

  reset(): void {
    this.#particles.clear();
    this.#effects = [];
    this.shake = 0;
  }

  react(event: BounceEvent): void {
    switch (event.type) {
      case 'shoot':
        this.#points = 0;
        return;
      case 'bounce':
        this.#ring(event, MINT, 50 + 40 * event.speed);
        return this.#sparks(event, MINT, 8, 380);
      case 'crack':
        return this.#sparks(event, CRYSTAL, 10, 420);
      case 'break':
        this.#shatter(event);
        return this.#tally(event);
      case 'merge':
        return this.#merge(event);
      case 'burst':
        this.#add(0.4, (batch, t) => {
          orb.place(event.x, event.y, RADIUS * (1 + easeOut(t)), event.value).alpha = 1 - t * t;
          orb.draw(batch);
        });
        this.#ring(event, WHITE, 260);
        this.#tally(event);
        return this.#sparks(event, colourOf(event.value), 36, 1000);
      case 'end':
        if (event.outcome === 'won') return this.#celebrate();
        this.shake = 12;
        for (let x = RADIUS; x < AREA.width; x += 2 * RADIUS)
          this.#sparks({ x, y: DANGER_LINE }, ALARM, 10, 420);
    }
  }

  /** Returns true while any is left. */
  draw(batch: Batch, { delta, reducedMotion }: FrameState): boolean {
    const effects = this.#effects;
    const sparkling = this.#particles.draw(batch, delta);
    this.#sinceFlash += delta;
    this.shake = Math.max(0, this.shake - 36 * delta);
    let kept = 0;
    for (let i = 0; i < effects.length; i++) {
      const effect = effects[i];
      effect.age += delta;
      if (effect.age >= effect.life) continue;
      if (effect.age >= 0) effect.draw(batch, effect.age / effect.life, reducedMotion);
      effects[kept++] = effect;
    }
    effects.length = kept;
    return sparkling || kept > 0;
  }

  #add(life: number, draw: Effect['draw'], delay = 0): Effect {
    const effect = { age: -delay, life, draw };
    this.#effects.push(effect);
    return effect;
  }

  #merge(event: Extract<BounceEvent, { type: 'merge' }>): void {
    const { x, y, fromX, fromY, value, chain } = event;
    const colour = colourOf(value);
    const tier = Math.min(tierOf(value), 9);
    this.#add(0.1, (batch, t) =>
      orb.place(mix(fromX, x, t), mix(fromY, y, t), RADIUS * (1 - t), value / 2).draw(batch),
    );
    if (this.#sinceFlash >= FLASH_GAP) this.#flash(event, colour, 130 + 12 * tier);
    this.#ring(event, colour, 100 + 12 * tier);
    this.#sparks(event, colour, 10 + 2 * tier, 520 + 40 * tier);
    this.#tally(event);
    if (value >= BIG_MERGE) this.shake = tier + 4;
    if (chain === 1 && !event.bank) return;
    if (this.#praise) this.#praise.life = 0;
    const words = chain > 1 ? `COMBO ×${chain}` : 'BANK SHOT';
    this.#praise = this.#words(
      words,
      { x: CENTRE.x, y: DANGER_LINE - 60 },
      48 + 4 * Math.min(chain, 8),
      GOLD,
    );
  }

  /** A shot's points mount up in one number, since a cascade's would pile on each other. */
  #tally({ x, y, points }: Point & { points: number }): void {
    this.#points += points;
    if (this.#score) this.#score.life = 0;
    this.#score = this.#words(`+${this.#points}`, { x, y: y + 110 }, 42, WHITE);
  }

  #flash({ x, y }: Point, colour: number, radius: number): void {
    this.#sinceFlash = 0;
    this.#add(0.35, (batch, t, reducedMotion) => {
      if (reducedMotion) return;
      batch
        .glow(x, y, radius)
        .tint(colour, 1 - t)
        .additive();
      batch
        .glow(x, y, radius * 0.7)
        .tint(WHITE, (1 - t) * (1 - t))
        .additive();
    });
  }

  #ring({ x, y }: Point, colour: number, radius: number, delay = 0): void {
    this.#add(
      0.42,
      (batch, t) =>
        batch
          .circle(x, y, mix(RADIUS, radius, easeOut(t)))
          .outline(1 + 8 * (1 - t))
          .tint(colour, 1 - t)
          .additive(),
      delay,
    );
  }

  #sparks({ x, y }: Point, colour: number, count: number, speed: number): void {
    this.#particles.burst({
      x,
      y,
      colour,
      count,
      speed,
      life: 0.75,
      radius: 7,
      spread: 24,
      drag: 4,
      gravity: 500,
    });
  }

  #shatter(at: Point): void {
    this.#ring(at, CRYSTAL, 120);
    for (let shard = 0; shard < SHARDS; shard++) {
      const angle = (TAU * shard) / SHARDS;
      const reach = mix(70, 200, fraction(this.#dice));
      this.#add(0.8, (batch, t) => {
        const size = (1 - t * t) * (22 - reach / 14);
        const away = 16 + reach * easeOut(t);
        batch
          .sprite(
            BLOCK,
            at.x + Math.cos(angle) * away,
            at.y + Math.sin(angle) * away + 260 * t * t,
            size,
            size * 1.2,
          )
          .params(shard % 2, 1, size)
          .rotate(angle + 9 * t)
          .tint(CRYSTAL);
      });
    }
  }

  #words(text: string, at: Point, size: number, colour: number): Effect {
    const x = clamp(at.x, TEXT_MARGIN, AREA.width - TEXT_MARGIN);
    return this.#add(1, (batch, t) => {
      const grown = size * easeOutBack(Math.min(1, t * 5));
      const alpha = Math.min(1, 4 * (1 - t));
      const y = at.y - 40 * t;
      batch.label(text, x + 2, y + 3, grown).tint(INK, alpha);
      batch.label(text, x, y, grown).tint(colour, alpha);
    });
  }

  #celebrate(): void {
    for (let rocket = 0; rocket < FIREWORKS; rocket++) {
      const at = {
        x: mix(90, AREA.width - 90, fraction(this.#dice)),
        y: mix(200, 700, fraction(this.#dice)),
      };
      const delay = 0.15 + rocket * 0.11;
      const fuse = this.#add(
        1,
        () => {
          fuse.life = 0;
          this.#sparks(at, ORB_COLOURS[rocket], 32, 850);
        },
        delay,
      );
      this.#ring(at, ORB_COLOURS[rocket], 170, delay);
    }
  }
}
