import { mix } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import { approach, easeOut } from '../../../../render/easing.ts';
import type { FrameState } from '../../../../render/view.ts';
import { type Aim, RADIANS } from '../../controls/aim.ts';
import { NEXT } from '../layout.ts';
import { type BounceEvent, FULL_POWER, RADIUS, SHOOTER, type State } from '../../rules/state.ts';
import { type BallPose, drawBall } from './ball.ts';
import { colourOf, GOLD, MINT, NEON, SILK, WHITE } from './palette.ts';
import { CAPTION } from './walls.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

const FORK = 86;
const NEXT_RADIUS = 29;
const LONGEST_PULL = 34;
const LOAD_SECONDS = 0.2;
export const TAIL = { puffs: 7, gap: 24 };

/** The fork and its band, the ball in it, the next ball, and the shot in flight. */
export class Slingshot {
  #pull = 0;
  /** Seconds since each last happened. */
  #loaded = 1;
  #fired = 1;
  #swapped = false;
  /** How far along its leg the shot is shown, which smooths the rules' steps on a faster display. */
  #along = 0;

  react({ type }: BounceEvent): void {
    if (type === 'shoot' || type === 'bounce') this.#along = 0;
    if (type === 'shoot') this.#fired = this.#pull = 0;
    if (type !== 'load' && type !== 'swap') return;
    this.#loaded = 0;
    this.#swapped = type === 'swap';
  }

  draw(batch: Batch, frame: FrameState, state: State, aim: Aim): void {
    const { delta, reducedMotion, live, t } = frame;
    const armed = state.phase === 'aim';
    this.#loaded += live ? delta : LOAD_SECONDS;
    this.#fired += live ? delta : 1;
    this.#pull = approach(this.#pull, aim.ready && armed ? aim.power / FULL_POWER : 0, 25, delta);
    const recoil = reducedMotion ? 0 : 50 * Math.exp(-8 * this.#fired) * Math.sin(this.#fired * 38);
    const reach = recoil - this.#pull * LONGEST_PULL;
    const x = SHOOTER.x + Math.sin(aim.angle * RADIANS) * reach;
    const y = SHOOTER.y - Math.cos(aim.angle * RADIANS) * reach;

    batch
      .arc(SHOOTER.x, SHOOTER.y, FORK + 6, 12, 0.5)
      .rotate(Math.PI / 2)
      .tint(NEON);
    if (this.#pull > 0.02)
      batch
        .arc(SHOOTER.x, SHOOTER.y, FORK + 4, 8, this.#pull / 2)
        .rotate(Math.PI * (1 - this.#pull / 2))
        .tint(GOLD);
    for (let side = -FORK; side <= FORK; side += 2 * FORK) {
      batch.line(SHOOTER.x + side, SHOOTER.y, x, y + 24, 6).tint(MINT);
      batch.circle(SHOOTER.x + side, SHOOTER.y, 12).tint(MINT);
      batch.circle(SHOOTER.x + side, SHOOTER.y, 6).tint(WHITE);
    }
    batch.label(cachedText(t, m.next), NEXT.x, CAPTION.y, CAPTION.size).tint(SILK);
    batch
      .circle(NEXT.x, NEXT.y, NEXT_RADIUS + 9)
      .outline(3)
      .tint(SILK, 0.35);

    const arrived = easeOut(Math.min(1, this.#loaded / LOAD_SECONDS));
    const back = this.#swapped ? arrived : 1;
    const size = this.#swapped ? mix(RADIUS, NEXT_RADIUS, arrived) : NEXT_RADIUS * arrived;
    this.drawAmmo(batch, state, 'next', { x: mix(x, NEXT.x, back), y: mix(y, NEXT.y, back), radius: size });
    const radius = mix(NEXT_RADIUS, RADIUS, arrived);
    if (armed)
      this.drawAmmo(batch, state, 'loaded', {
        x: mix(NEXT.x, x, arrived),
        y: mix(NEXT.y, y, arrived),
        radius,
      });
    if (state.phase === 'fly') this.drawFlight(batch, frame, state);
  }

  protected drawAmmo(batch: Batch, state: State, which: 'loaded' | 'next', pose: BallPose): void {
    drawBall(batch, state[which], pose);
  }

  protected drawFlight(batch: Batch, { delta, live }: FrameState, state: State): void {
    this.#along = live ? approach(this.#along, state.shot.travelled, 90, delta) : state.shot.travelled;
    drawShot(batch, state, this.#along);
  }
}

/** Part of a shot's tail. `puff` counts from 1, next to the shot. */
export function drawPuff(batch: Batch, x: number, y: number, puff: number, colour: number): void {
  const left = 1 - puff / (TAIL.puffs + 1);
  batch
    .circle(x, y, RADIUS * left)
    .soften(16)
    .tint(colour, left * 0.7)
    .additive();
}

function drawShot(batch: Batch, { shot }: State, along: number): void {
  const { fromX, fromY, dx, dy, value } = shot;
  for (let puff = TAIL.puffs; puff > 0; puff--) {
    const back = along - puff * TAIL.gap;
    if (back > 0) drawPuff(batch, fromX + dx * back, fromY + dy * back, puff, colourOf(value));
  }
  drawBall(batch, value, { x: fromX + dx * along, y: fromY + dy * along, radius: RADIUS });
}
