import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Countdown } from '../../../element/countdown.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import { approach } from '../../../render/easing.ts';
import { drawFrame, SOLID } from '../../../render/pixels/frames.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { Effects } from './art/effects.ts';
import { atlas, CYAN, ORANGE, PALETTE } from './art/palette.ts';
import { drawCountdown, drawScore, drawTutorial } from './art/overlays.ts';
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
  #tilt = 0;
  /** From 1 to 0 after a near miss. */
  #highlight = 0;
  #tutorialAlpha = 0;
  /** The rules stop at the crash. From there the view carries the rocks on, by a clock that slows. */
  readonly #crash = { x: 0, y: 0, seconds: 0, slowed: 0 };

  constructor(
    private readonly countdown: Countdown,
    private readonly teaching: () => boolean,
  ) {}

  world(): Size {
    return FIELD;
  }

  backdrop(): Backdrop {
    return this.#sky.backdrop;
  }

  reset({ crashed }: State): void {
    this.#effects.clear();
    this.#tilt = this.#highlight = 0;
    this.#crash.seconds = this.#crash.slowed = crashed ? DEATH.end : 0;
  }

  react(event: DodgerEvent): void {
    this.#effects.react(event);
    if (event.type === 'graze') this.#highlight = 1;
    if (event.type === 'hit') Object.assign(this.#crash, { x: event.x, y: event.y });
  }

  draw(batch: Batch, { bounds }: Camera, frame: FrameState, state: State): boolean {
    const { reducedMotion, settings } = frame;
    const crash = this.#crash;
    const held = this.countdown.running;
    const delta = state.crashed ? this.#slow(frame.delta) : frame.live && !held ? frame.delta : 0;
    const behind = state.crashed ? -crash.slowed * TICKS_PER_SECOND : held ? 0 : 1 - frame.interpolation;
    const shakes = state.crashed && !reducedMotion && settings.shake === true;
    const flicker = reducedMotion ? 0 : Math.floor(frame.time * FLICKERS_A_SECOND) % 2;
    const speed = beltSpeed(state);
    if (!reducedMotion) this.#travelled += speed * delta * TICKS_PER_SECOND;
    this.#effects.sparks = settings.particles === true;
    this.#tutorialAlpha = approach(this.#tutorialAlpha, Number(this.teaching()), 8, frame.delta);

    this.#sky.draw(batch, bounds, this.#travelled);
    if (this.#tutorialAlpha > 0.02) drawTutorial(batch, reducedMotion ? 0 : frame.time, this.#tutorialAlpha);
    drawRocks(batch, state.rocks, behind * speed, flicker);
    this.#effects.draw(batch, delta, frame.t);
    if (state.crashed) this.#drawExplosion(batch, state);
    else this.#drawShip(batch, state.ship, behind, delta, flicker);
    // The game-over screen shows the score afresh.
    if (crash.seconds < DEATH.scoreGone) drawScore(batch, state.score, 4 * (DEATH.scoreGone - crash.seconds));
    if (held) drawCountdown(batch, this.countdown.left, reducedMotion);
    if (shakes && crash.seconds < DEATH.flash) {
      const { x, y, width, height } = bounds;
      batch
        .box(x + width / 2, y + height / 2, width * 2, height * 2)
        .tint(0xffffff, 0.8 * (1 - crash.seconds / DEATH.flash));
    }
    if (shakes && crash.seconds < DEATH.shake) {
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
    this.#highlight = Math.max(0, this.#highlight - delta * 4);
    this.#effects.exhaust(x - tilt * 12, SHIP_Y + 12, delta);
    batch
      .glow(x - tilt * 10, SHIP_Y + 10, 11 + flicker * 2)
      .tint(PALETTE[ORANGE], 0.5)
      .additive();
    drawFrame(batch, FLAMES[flicker], x - tilt * 11.5, SHIP_Y + 11.5).rotate(tilt);
    drawFrame(batch, SHIP, x, SHIP_Y).rotate(tilt);
    drawFrame(batch, SHIP, x, SHIP_Y, SOLID).rotate(tilt).tint(PALETTE[CYAN], this.#highlight);
  }

  #drawExplosion(batch: Batch, { ship }: State): void {
    const { x, y, slowed } = this.#crash;
    const step = Math.floor(slowed * EXPLOSION_FPS);
    if (step < 2) drawFrame(batch, SHIP, ship.x, SHIP_Y, step ? SOLID : 0).rotate(this.#tilt);
    if (step < EXPLOSION.length) drawFrame(batch, EXPLOSION[step], x, y);
  }
}
