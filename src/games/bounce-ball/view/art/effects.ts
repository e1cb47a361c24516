import type { Message } from '../../../../core/catalogue.ts';
import { clamp, mix, type Point, TAU } from '../../../../core/maths.ts';
import { fraction, seeded } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import { easeOut, easeOutBack } from '../../../../render/easing.ts';
import { Particles } from '../../../../render/particles.ts';
import type { FrameState } from '../../../../render/view.ts';
import { CENTRE } from '../layout.ts';
import { AREA, BIG_MERGE, type BounceEvent, DANGER_LINE, RADIUS, tierOf } from '../../rules/state.ts';
import { BLOCK } from './materials.ts';
import { drawBall } from './ball.ts';
import { ALARM, colourOf, CRYSTAL, GOLD, INK, MINT, BALL_COLOURS, WHITE } from './palette.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

/** Seconds between two flashes, at least. */
const FLASH_GAP = 0.34;
const SHARDS = 9;
const FIREWORKS = 7;
const TEXT_MARGIN = 85;
const SPARKS = { life: 0.75, radius: 7, spread: 24, drag: 4, gravity: 500 };

interface Animation {
  /** Seconds; below 0 until it begins. */
  age: number;
  life: number;
  /** `progress` runs from 0 to 1. */
  draw: (batch: Batch, progress: number, frame: FrameState) => void;
}

/** Everything that plays out once and is gone: flashes, rings, sparks, shards and words. */
export class Effects {
  /** In world units. */
  shake = 0;
  readonly #particles = new Particles(400);
  readonly #random = seeded('effects');
  #effects: Animation[] = [];
  #sinceFlash = FLASH_GAP;
  #bonusText: Animation | undefined;
  #score: Animation | undefined;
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
        this.ring(event, MINT, 50 + 40 * event.speed);
        return this.sparks(event, MINT, 8, 380);
      case 'crack':
        return this.sparks(event, CRYSTAL, 10, 420);
      case 'break':
        this.#shatter(event);
        return this.addPoints(event);
      case 'merge':
        return this.#merge(event);
      case 'burst':
        this.add(0.4, (batch, progress) => {
          const radius = RADIUS * (1 + easeOut(progress));
          drawBall(batch, event.value, { ...event, radius }, 1 - progress * progress);
        });
        this.ring(event, WHITE, 260);
        this.addPoints(event);
        return this.sparks(event, colourOf(event.value), 36, 1000);
      case 'end':
        if (event.outcome === 'won') return this.#celebrate();
        this.shake = 12;
        for (let x = RADIUS; x < AREA.width; x += 2 * RADIUS)
          this.sparks({ x, y: DANGER_LINE }, ALARM, 10, 420);
    }
  }

  /** Returns true while any is left. */
  draw(batch: Batch, frame: FrameState): boolean {
    const { delta } = frame;
    const sparkling = this.#particles.draw(batch, delta);
    this.#sinceFlash += delta;
    this.shake = Math.max(0, this.shake - 36 * delta);
    for (const effect of this.#effects) effect.age += delta;
    this.#effects = this.#effects.filter(({ age, life }) => age < life);
    for (const { age, life, draw } of this.#effects) if (age >= 0) draw(batch, age / life, frame);
    return sparkling || this.#effects.length > 0;
  }

  protected add(life: number, draw: Animation['draw'], delay = 0): Animation {
    const effect = { age: -delay, life, draw };
    this.#effects.push(effect);
    return effect;
  }

  #merge(event: Extract<BounceEvent, { type: 'merge' }>): void {
    const { x, y, fromX, fromY, value, chain } = event;
    const colour = colourOf(value);
    const tier = Math.min(tierOf(value), 9);
    this.add(0.1, (batch, progress) => {
      const radius = RADIUS * (1 - progress);
      drawBall(batch, value / 2, { x: mix(fromX, x, progress), y: mix(fromY, y, progress), radius });
    });
    this.flash(event, colour, 130 + 12 * tier);
    this.ring(event, colour, 100 + 12 * tier);
    this.sparks(event, colour, 10 + 2 * tier, 520 + 40 * tier);
    this.addPoints(event);
    if (value >= BIG_MERGE) this.shake = tier + 4;
    if (chain === 1 && !event.bank) return;
    if (this.#bonusText) this.#bonusText.life = 0;
    const message = chain > 1 ? m.combo({ count: chain }) : m.bankShot;
    const size = 48 + 4 * Math.min(chain, 8);
    this.#bonusText = this.showText(message, { x: CENTRE.x, y: DANGER_LINE - 60 }, size, GOLD);
  }

  /** A shot's points mount up in one number, since a cascade's would pile on each other. */
  protected addPoints({ x, y, points }: Point & { points: number }): void {
    this.#points += points;
    if (this.#score) this.#score.life = 0;
    this.#score = this.showText(m.points({ points: this.#points }), { x, y: y + 110 }, 42, WHITE);
  }

  protected flash({ x, y }: Point, colour: number, radius: number): void {
    if (this.#sinceFlash < FLASH_GAP) return;
    this.#sinceFlash = 0;
    this.add(0.35, (batch, progress, { reducedMotion }) => {
      if (reducedMotion) return;
      batch
        .glow(x, y, radius)
        .tint(colour, 1 - progress)
        .additive();
      batch
        .glow(x, y, radius * 0.7)
        .tint(WHITE, (1 - progress) * (1 - progress))
        .additive();
    });
  }

  protected ring({ x, y }: Point, colour: number, radius: number, delay = 0): void {
    const draw = (batch: Batch, progress: number): Batch =>
      batch
        .circle(x, y, mix(RADIUS, radius, easeOut(progress)))
        .outline(1 + 8 * (1 - progress))
        .tint(colour, 1 - progress)
        .additive();
    this.add(0.42, draw, delay);
  }

  protected sparks({ x, y }: Point, colour: number, count: number, speed: number): void {
    this.#particles.burst({ ...SPARKS, x, y, colour, count, speed });
  }

  #shatter(at: Point): void {
    this.ring(at, CRYSTAL, 120);
    for (let shard = 0; shard < SHARDS; shard++) {
      const angle = (TAU * shard) / SHARDS;
      const reach = mix(70, 200, fraction(this.#random));
      this.add(0.8, (batch, progress) => {
        const size = (1 - progress * progress) * (22 - reach / 14);
        const away = 16 + reach * easeOut(progress);
        const x = at.x + Math.cos(angle) * away;
        const y = at.y + Math.sin(angle) * away + 260 * progress * progress;
        batch
          .sprite(BLOCK, x, y, size, size * 1.2)
          .params(shard % 2, 1, size)
          .rotate(angle + 9 * progress)
          .tint(CRYSTAL);
      });
    }
  }

  protected showText(message: Message, at: Point, size: number, colour: number): Animation {
    const x = clamp(at.x, TEXT_MARGIN, AREA.width - TEXT_MARGIN);
    return this.add(1, (batch, progress, { t }) => {
      const text = cachedText(t, message);
      const grown = size * easeOutBack(Math.min(1, progress * 5));
      const alpha = Math.min(1, 4 * (1 - progress));
      const y = at.y - 40 * progress;
      batch.label(text, x + 2, y + 3, grown).tint(INK, alpha);
      batch.label(text, x, y, grown).tint(colour, alpha);
    });
  }

  #celebrate(): void {
    for (let rocket = 0; rocket < FIREWORKS; rocket++) {
      const at = {
        x: mix(90, AREA.width - 90, fraction(this.#random)),
        y: mix(200, 700, fraction(this.#random)),
      };
      const delay = 0.15 + rocket * 0.11;
      const explode = (): void => {
        timer.life = 0;
        this.sparks(at, BALL_COLOURS[rocket], 32, 850);
      };
      const timer = this.add(1, explode, delay);
      this.ring(at, BALL_COLOURS[rocket], 170, delay);
    }
  }
}
