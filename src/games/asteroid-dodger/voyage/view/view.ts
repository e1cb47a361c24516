import { mix } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Camera, Rect } from '../../../../render/camera.ts';
import { approach, easeIn } from '../../../../render/easing.ts';
import { drawFrame } from '../../../../render/pixels/frames.ts';
import type { FrameState } from '../../../../render/view.ts';
import { OUTLINE, PALETTE, RED } from '../../view/art/palette.ts';
import { cover, FlightView, shake, shakes } from '../../view/flight-view.ts';
import { beltSpeed } from '../rules/difficulty.ts';
import { stageOf } from '../rules/legs.ts';
import { BOSS_Y, bossX } from '../rules/paths.ts';
import { sectorOf } from '../rules/route.ts';
import type { State, VoyageEvent } from '../rules/state.ts';
import { drawSetPiece, prepareSetPiece } from './art/set-pieces.ts';
import { createSkies } from './art/skies.ts';
import { BOW_WAVES, BUBBLE } from './art/sprites.ts';
import { drawBodies } from './bodies.ts';
import { VoyageEffects } from './effects.ts';
import { drawGauges, drawReach } from './gauges.ts';
import { drawWind } from './warnings.ts';

/** In seconds. */
const DEPARTURE = 1.2;
const JUMP = 1;
const HURT = 0.4;
/** The ram flickers for this many ticks before it ends. */
const RAM_ENDING = 100;

export class VoyageView extends FlightView<State, VoyageEvent> {
  readonly #skies = createSkies();
  protected sky = this.#skies[0];
  protected readonly effects = new VoyageEffects();
  /** Seconds since the last leg ended, and since the last hit. */
  #sinceArrival = Infinity;
  #sinceHit = Infinity;
  /** Each from 0 to 1. */
  #setPieceShown = 0;
  #bump = 0;
  /** From -1 to 1. It leads the wind itself, as a warning. */
  #windShown = 0;
  #blown = 0;

  override reset(state: State): void {
    super.reset(state);
    this.#enter(sectorOf(state));
    this.#sinceArrival = this.#sinceHit = Infinity;
    this.#setPieceShown = Number(!!stageOf(state)?.setPiece);
    this.#windShown = Math.sign(stageOf(state)?.wind ?? 0);
  }

  react(event: VoyageEvent, state: State): void {
    this.effects.show(event, state);
    if (event.type === 'nearMiss') this.highlight = 1;
    else if (event.type === 'multiplier') this.#bump = 1;
    else if (event.type === 'damage') this.#sinceHit = 0;
    else if (event.type === 'arrive') this.#sinceArrival = 0;
    else if (event.type === 'hit') Object.assign(this.crash, { x: event.x, y: event.y });
  }

  override draw(batch: Batch, camera: Camera, frame: FrameState, state: State): boolean {
    // Between two sectors the sky fades out, and changes while it is dark.
    if (this.#sinceArrival > JUMP / 2) this.#enter(sectorOf(state));
    const crashing = super.draw(batch, camera, frame, state);
    if (shakes(frame)) cover(batch, camera.bounds, PALETTE[RED], 0.3 * (1 - this.#sinceHit / HURT));
    if (this.timing.delta) shake(frame, camera.bounds, this.#sinceHit);
    this.#sinceArrival += this.timing.delta;
    this.#sinceHit += this.timing.delta;
    return crashing || (state.arrived && this.#sinceArrival < DEPARTURE);
  }

  protected override deltaOf(frame: FrameState, state: State): number {
    return state.arrived ? frame.delta : super.deltaOf(frame, state);
  }

  protected speedOf(state: State): number {
    const rush =
      this.#sinceArrival < DEPARTURE ? 12 * Math.sin((Math.PI * this.#sinceArrival) / DEPARTURE) : 0;
    return beltSpeed(state) * (1 + rush + (state.ramTicks ? 2 : 0));
  }

  protected drawField(batch: Batch, state: State, { reducedMotion }: FrameState, bounds: Rect): void {
    const { delta, behind } = this.timing;
    const stage = stageOf(state);
    const clock = state.clock - behind;
    if (!state.arrived)
      cover(batch, bounds, PALETTE[OUTLINE], 1.2 - Math.abs(2.4 * (this.#sinceArrival / JUMP) - 1.2));

    const wind = (this.#windShown = approach(this.#windShown, Math.sign(stage?.wind ?? 0), 8, delta));
    if (!reducedMotion) this.#blown += 70 * delta;
    if (Math.abs(wind) > 0.02) drawWind(batch, Math.sign(wind), this.#blown, Math.abs(wind));

    drawBodies(batch, state, clock, !reducedMotion, bounds);
    this.#drawSetPiece(batch, state, clock, reducedMotion);
  }

  protected override drawShip(batch: Batch, state: State, frame: FrameState, x: number, y: number): void {
    const { safeTicks, ramTicks, arrived } = state;
    if (arrived) {
      if (this.#sinceArrival < DEPARTURE)
        super.drawShip(
          batch,
          state,
          frame,
          state.ship.x,
          y - (frame.reducedMotion ? 0 : 330 * easeIn(this.#sinceArrival / DEPARTURE)),
        );
      return;
    }
    // While it cannot be hit again, the ship pulses two and a half times a second.
    if (safeTicks) this.highlight = 0.6 + 0.3 * Math.cos(safeTicks / 4);
    drawReach(batch, state, x, y);
    super.drawShip(batch, state, frame, x, y);
    if (state.shielded) drawFrame(batch, BUBBLE, x, y);
    if (ramTicks) {
      const alpha = ramTicks > RAM_ENDING ? 1 : 0.55 + 0.45 * Math.cos(ramTicks / 4);
      drawFrame(batch, BOW_WAVES[this.timing.flicker], x, y - 1).tint(0xffffff, alpha);
    }
  }

  protected override drawFigures(batch: Batch, state: State, alpha: number): void {
    super.drawFigures(batch, state, alpha);
    this.#bump = approach(this.#bump, 0, 8, this.timing.delta);
    drawGauges(batch, state, this.#bump, alpha);
  }

  /** It comes down from above, and bursts once it has been outlasted. */
  #drawSetPiece(batch: Batch, state: State, clock: number, reducedMotion: boolean): void {
    const here = !!stageOf(state)?.setPiece;
    const shown = (this.#setPieceShown = approach(
      this.#setPieceShown,
      Number(here),
      here ? 2.2 : 3.5,
      this.timing.delta,
    ));
    if (shown < 0.02) return;
    const y = here ? mix(-20, BOSS_Y, shown) : BOSS_Y;
    const step = reducedMotion ? 0 : Math.floor(state.clock / 8);
    drawSetPiece(
      batch,
      sectorOf(state),
      bossX(clock),
      y,
      step,
      Math.min(1, shown * 2),
      here ? 0 : -Math.log(shown),
    );
  }

  #enter(sector: number): void {
    this.sky = this.#skies[sector];
    prepareSetPiece(sector);
  }
}
