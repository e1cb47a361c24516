import { distance, mix, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Aim } from '../../controls/aim.ts';
import { traceShot } from '../../rules/flight.ts';
import { FULL_POWER, RADIUS, type State } from '../../rules/state.ts';
import { colourOf, MINT, WHITE } from './palette.ts';

const SPACING = 30;
/** Units a second. */
const DOT_SPEED = 60;

/** How far along the path the first dot lies. */
export const firstDot = ({ time, reducedMotion }: FrameState): number =>
  RADIUS + (reducedMotion ? 0 : (time * DOT_SPEED) % SPACING);

/** Dots one stretch of a path from `start` on. Returns where on the next stretch they go on. */
export function drawDots(batch: Batch, from: Point, to: Point, start: number, { power }: Aim): number {
  const radius = 4 + (3 * power) / FULL_POWER;
  const length = distance(from, to);
  let along = start;
  for (; along < length; along += SPACING)
    batch
      .circle(mix(from.x, to.x, along / length), mix(from.y, to.y, along / length), radius)
      .tint(WHITE, 0.9);
  return along - length;
}

export function markLanding(batch: Batch, { x, y }: Point, value: number): void {
  batch.circle(x, y, RADIUS).tint(colourOf(value), 0.25);
  batch.circle(x, y, RADIUS).outline(4).tint(colourOf(value));
}

export const markBounce = (batch: Batch, { x, y }: Point): Batch =>
  batch.circle(x, y, 15).outline(4).tint(MINT);

export const markMatch = (batch: Batch, { x, y }: Point): Batch => batch.circle(x, y, RADIUS + 7).outline(6);

/** The dotted path of the shot, a ring where it will land, and a halo on the ball that it will merge with. */
export function drawGuide(batch: Batch, frame: FrameState, state: State, aim: Aim): void {
  const { points, end, lands, ball } = traceShot(state, aim.angle);
  let along = firstDot(frame);
  for (let leg = 1; leg < points.length; leg++) {
    along = drawDots(batch, points[leg - 1], points[leg], along, aim);
    if (lands && points[leg] === end) markLanding(batch, end, state.loaded);
    else markBounce(batch, points[leg]);
  }
  if (ball?.value === state.loaded) markMatch(batch, ball);
}

/** Where a slingshot drag began, which is also where it is cancelled. */
export function drawPull(batch: Batch, { sling, ready }: Aim): void {
  if (!sling) return;
  const { start, end } = sling;
  batch.line(start.x, start.y, end.x, end.y, 4).tint(WHITE, 0.3);
  batch
    .circle(start.x, start.y, 30)
    .outline(3)
    .tint(WHITE, ready ? 0.4 : 1);
  batch.label('×', start.x, start.y, 48).tint(WHITE, ready ? 0.4 : 1);
}
