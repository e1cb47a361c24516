import { type GameEvent, TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Countdown } from '../../../element/countdown.ts';
import type { Backdrop } from '../../../render/backdrop.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Camera, Rect, Size } from '../../../render/camera.ts';
import { approach } from '../../../render/easing.ts';
import { drawFrame, SOLID } from '../../../render/pixels/frames.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { FIELD, SHIP_Y, type State as ClassicState } from '../rules/state.ts';
import type { Effects } from './art/effects.ts';
import { drawCountdown, drawScore, drawTutorial } from './art/overlays.ts';
import { atlas, CYAN, PALETTE } from './art/palette.ts';
import { shipOf } from './art/ship.ts';
import type { Sky } from './art/sky.ts';
import { EXPLOSION } from './art/sprites.ts';

const TILT = 0.19;
const FLICKERS_A_SECOND = 8;
/** In seconds from the crash. */
const DEATH = { flash: 0.25, shake: 0.3, slow: 0.5, scoreGone: 1, end: 2.5 };
const SLOW_MOTION = 0.3;
const EXPLOSION_FPS = 14;
const SHAKE = 4;

type Flight = Pick<ClassicState, 'ship' | 'score' | 'crashed'>;

/** The flight's own time, which stops in a pause and slows in a crash. */
export interface Timing {
  /** Seconds since the last frame. */
  delta: number;
  /** Ticks by which the picture trails the rules. It is negative after a crash. */
  behind: number;
  /** 0 or 1, for flames. */
  flicker: number;
}

/** What every mode draws: the sky, the ship, its crash, the score and the countdown. */
export abstract class FlightView<State extends Flight, Event extends GameEvent> implements View<
  State,
  Event
> {
  readonly atlas = atlas;
  protected abstract readonly sky: Sky;
  protected abstract readonly effects: Effects;
  protected readonly timing: Timing = { delta: 0, behind: 0, flicker: 0 };
  /** From 1 to 0 after a near miss. */
  protected highlight = 0;
  /** The rules stop at the crash. From there the view carries the field on, by a clock that slows. */
  protected readonly crash = { x: 0, y: 0, seconds: 0, slowed: 0 };
  #travelled = 0;
  #tilt = 0;
  #tutorialAlpha = 0;

  constructor(
    private readonly countdown: Countdown,
    private readonly teaching: () => boolean,
  ) {}

  abstract react(event: Event, state: State): void;

  /** How fast the sky goes by, in pixels a tick. */
  protected abstract speedOf(state: State): number;

  /** All that lies between the sky and the ship. */
  protected abstract drawField(batch: Batch, state: State, frame: FrameState, bounds: Rect): void;

  world(): Size {
    return FIELD;
  }

  backdrop(): Backdrop {
    return this.sky.backdrop;
  }

  reset({ crashed }: State): void {
    this.effects.clear();
    this.#tilt = this.highlight = 0;
    this.crash.seconds = this.crash.slowed = crashed ? DEATH.end : 0;
  }

  draw(batch: Batch, { bounds }: Camera, frame: FrameState, state: State): boolean {
    const { reducedMotion, settings } = frame;
    const { crash, timing } = this;
    const held = this.countdown.running;
    timing.delta = this.deltaOf(frame, state);
    timing.behind = state.crashed ? -crash.slowed * TICKS_PER_SECOND : held ? 0 : 1 - frame.interpolation;
    timing.flicker = reducedMotion ? 0 : Math.floor(frame.time * FLICKERS_A_SECOND) % 2;
    if (!reducedMotion) this.#travelled += this.speedOf(state) * timing.delta * TICKS_PER_SECOND;
    this.effects.sparks = settings.particles === true;
    this.#tutorialAlpha = approach(this.#tutorialAlpha, Number(this.teaching()), 8, frame.delta);

    this.sky.draw(batch, bounds, this.#travelled);
    if (this.#tutorialAlpha > 0.02) drawTutorial(batch, reducedMotion ? 0 : frame.time, this.#tutorialAlpha);
    this.drawField(batch, state, frame, bounds);
    this.effects.draw(batch, timing.delta, frame.t);
    if (state.crashed) this.#drawExplosion(batch, state, frame);
    else this.drawShip(batch, state, frame, state.ship.x - state.ship.speed * timing.behind, SHIP_Y);
    // The result shows the score afresh.
    if (crash.seconds < DEATH.scoreGone)
      this.drawFigures(batch, state, 4 * (DEATH.scoreGone - crash.seconds));
    if (held) drawCountdown(batch, this.countdown.left, reducedMotion);
    if (state.crashed) {
      if (shakes(frame)) cover(batch, bounds, 0xffffff, 0.8 * (1 - crash.seconds / DEATH.flash));
      shake(frame, bounds, crash.seconds);
    }
    return state.crashed && crash.seconds < DEATH.end;
  }

  /** Called once a frame. In a crash, it moves both of its clocks on. */
  protected deltaOf({ delta, live }: FrameState, { crashed }: State): number {
    if (!crashed) return live && !this.countdown.running ? delta : 0;
    const { crash } = this;
    const step = crash.seconds < DEATH.slow ? delta * SLOW_MOTION : delta;
    crash.seconds += delta;
    crash.slowed += step;
    return step;
  }

  protected drawFigures(batch: Batch, { score }: State, alpha: number): void {
    drawScore(batch, score, alpha);
  }

  protected drawShip(batch: Batch, { ship }: State, frame: FrameState, x: number, y: number): void {
    const { delta, flicker } = this.timing;
    const { hull, flames, glow } = shipOf(frame);
    const tilt = (this.#tilt = approach(this.#tilt, ship.steer * TILT, 16, delta));
    this.highlight = Math.max(0, this.highlight - delta * 4);
    this.effects.exhaust(x - tilt * 12, y + 12, delta);
    batch
      .glow(x - tilt * 10, y + 10, 11 + flicker * 2)
      .tint(glow, 0.5)
      .additive();
    drawFrame(batch, flames[flicker], x - tilt * 11.5, y + 11.5).rotate(tilt);
    drawFrame(batch, hull, x, y).rotate(tilt);
    drawFrame(batch, hull, x, y, SOLID).rotate(tilt).tint(PALETTE[CYAN], this.highlight);
  }

  #drawExplosion(batch: Batch, { ship }: State, frame: FrameState): void {
    const { x, y, slowed } = this.crash;
    const step = Math.floor(slowed * EXPLOSION_FPS);
    if (step < 2) drawFrame(batch, shipOf(frame).hull, ship.x, SHIP_Y, step ? SOLID : 0).rotate(this.#tilt);
    if (step < EXPLOSION.length) drawFrame(batch, EXPLOSION[step], x, y);
  }
}

export const shakes = ({ reducedMotion, settings }: FrameState): boolean =>
  !reducedMotion && settings.shake === true;

/** Lays a colour over the whole box. */
export function cover(batch: Batch, { x, y, width, height }: Rect, colour: number, alpha: number): void {
  if (alpha > 0) batch.box(x + width / 2, y + height / 2, width * 2, height * 2).tint(colour, alpha);
}

/** Moves the camera for a blow that came `seconds` ago. */
export function shake(frame: FrameState, bounds: Rect, seconds: number): void {
  if (!shakes(frame) || seconds >= DEATH.shake) return;
  const reach = SHAKE * (1 - seconds / DEATH.shake);
  bounds.x += reach * Math.sin(seconds * 95);
  bounds.y += reach * Math.cos(seconds * 71);
}
