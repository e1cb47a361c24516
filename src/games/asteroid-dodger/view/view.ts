import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Point } from '../../../core/maths.ts';
import type { Countdown } from '../../../element/countdown.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import { approach } from '../../../render/easing.ts';
import { drawFrame, SOLID } from '../../../render/pixels/frames.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { Effects } from './art/effects.ts';
import { atlas, CYAN, ORANGE, PALETTE } from './art/palette.ts';
import { drawCountdown, drawScore, drawTutorial } from './art/prompts.ts';
import { drawRocks } from './art/rocks.ts';
import { Sky } from './art/sky.ts';
import { EXPLOSION, FLAMES, SHIP } from './art/sprites.ts';
import { beltSpeed } from '../rules/difficulty.ts';
import { type DodgerEvent, FIELD, SHIP_Y, type State } from '../rules/state.ts';

const TILT = 0.19;
const FLICKERS_A_SECOND = 8;
/** In seconds from the crash. */
const DEATH = { flash: 0.25, shake: 0.3, slow: 0.5, scoreGone: 1, end: 2.5 };
const SLOW_MOTION = 0.3;
const EXPLOSION_FPS = 14;
const SHAKE = 4;

export class DodgerView implements View<State, DodgerEvent> {
  readonly atlas = atlas;
  readonly #sky = new Sky();
  readonly #effects = new Effects();
  #travelled = 0;
  // `reset` sets these two. A field that began as an integer would cost the optimised code at its first fraction.
  #tilt = NaN;
  /** From 1 to 0 after a near miss. */
  #gleam = NaN;
  #lesson = 0;
  /** The rules stop at the crash. From there the view carries the rocks on, by a clock that slows. */
  #crash: Point & { seconds: number; slowed: number } = { x: 0, y: 0, seconds: 0, slowed: 0 };

  constructor(
    private readonly countdown: Countdown,
    private readonly teaching: () => boolean,
  ) {}

  world(): Size {
    return FIELD;
  }

  backdrop(): Backdrop {
    return this.#sky.vista;
  }

  reset({ crashed }: State): void {
    this.#effects.clear();
    this.#tilt = this.#gleam = 0;
    this.#crash.seconds = this.#crash.slowed = crashed ? DEATH.end : 0;
  }

  react(event: DodgerEvent): void {
    this.#effects.react(event);
    if (event.type === 'graze') this.#gleam = 1;
    if (event.type === 'hit') Object.assign(this.#crash, { x: event.x, y: event.y });
  }

  draw(batch: Batch, { bounds }: Camera, moment: FrameState, state: State): boolean {
    const { reducedMotion, settings } = moment;
    const crash = this.#crash;
    const held = this.countdown.running;
    const delta = state.crashed ? this.#slow(moment.delta) : moment.live && !held ? moment.delta : 0;
    const behind = state.crashed ? -crash.slowed * TICKS_PER_SECOND : held ? 0 : 1 - moment.between;
    const jolts = state.crashed && !reducedMotion && settings.shake === true;
    const flicker = reducedMotion ? 0 : Math.floor(moment.time * FLICKERS_A_SECOND) % 2;
    const speed = beltSpeed(state);
    if (!reducedMotion) this.#travelled += speed * delta * TICKS_PER_SECOND;
    this.#effects.sparks = settings.particles === true;
    this.#lesson = approach(this.#lesson, Number(this.teaching()), 8, moment.delta);

    this.#sky.draw(batch, bounds, this.#travelled);
    if (this.#lesson > 0.02) drawTutorial(batch, reducedMotion ? 0 : moment.time, this.#lesson);
    drawRocks(batch, state.rocks, behind * speed, flicker);
    this.#effects.draw(batch, delta);
    if (state.crashed) this.#drawExplosion(batch, state);
    else this.#drawShip(batch, state.ship, behind, delta, flicker);
    // The game-over screen shows the score afresh.
    if (crash.seconds < DEATH.scoreGone) drawScore(batch, state.score, 4 * (DEATH.scoreGone - crash.seconds));
    if (held) drawCountdown(batch, this.countdown.left, reducedMotion);
    if (jolts && crash.seconds < DEATH.flash) {
      const { x, y, width, height } = bounds;
      batch
        .box(x + width / 2, y + height / 2, width * 2, height * 2)
        .tint(0xffffff, 0.8 * (1 - crash.seconds / DEATH.flash));
    }
    if (jolts && crash.seconds < DEATH.shake) {
      const reach = SHAKE * (1 - crash.seconds / DEATH.shake);
      bounds.x += reach * Math.sin(crash.seconds * 95);
      bounds.y += reach * Math.cos(crash.seconds * 71);
    }
    return state.crashed && crash.seconds < DEATH.end;
  }

  /** Moves both clocks of the crash on, and returns the slower one's step. */
  #slow(delta: number): number {
    const crash = this.#crash;
    const step = crash.seconds < DEATH.slow ? delta * SLOW_MOTION : delta;
    crash.seconds += delta;
    crash.slowed += step;
    return step;
  }

  #drawShip(batch: Batch, ship: State['ship'], behind: number, delta: number, flicker: number): void {
    const x = ship.x - ship.speed * behind;
    const tilt = (this.#tilt = approach(this.#tilt, ship.steer * TILT, 16, delta));
    this.#gleam = Math.max(0, this.#gleam - delta * 4);
    this.#effects.exhaust(x - tilt * 12, SHIP_Y + 12, delta);
    batch
      .glow(x - tilt * 10, SHIP_Y + 10, 11 + flicker * 2)
      .tint(PALETTE[ORANGE], 0.5)
      .additive();
    drawFrame(batch, FLAMES[flicker], x - tilt * 11.5, SHIP_Y + 11.5).rotate(tilt);
    drawFrame(batch, SHIP, x, SHIP_Y).rotate(tilt);
    drawFrame(batch, SHIP, x, SHIP_Y, SOLID).rotate(tilt).tint(PALETTE[CYAN], this.#gleam);
  }

  #drawExplosion(batch: Batch, { ship }: State): void {
    const { x, y, slowed } = this.#crash;
    const step = Math.floor(slowed * EXPLOSION_FPS);
    if (step < 2) drawFrame(batch, SHIP, ship.x, SHIP_Y, step ? SOLID : 0).rotate(this.#tilt);
    if (step < EXPLOSION.length) drawFrame(batch, EXPLOSION[step], x, y);
  }
}
