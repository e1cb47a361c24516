import type { Batch } from '../../../../render/batch.ts';
import type { FrameState } from '../../../../render/view.ts';
import type { Aim } from '../../controls/aim.ts';
import { traceShot } from '../../rules/flight.ts';
import { FULL_POWER, RADIUS, type State } from '../../rules/state.ts';
import { colourOf, MINT, WHITE } from './palette.ts';

const SPACING = 30;
/** Units a second. */
const DOT_SPEED = 60;

/** The dotted path of the shot, a ring where it will land, and a halo on the ball that it will merge with. */
export function drawGuide(batch: Batch, { time, reducedMotion }: FrameState, state: State, aim: Aim): void {
  const { points, end, lands, ball } = traceShot(state, aim.angle);
  const colour = colourOf(state.loaded);
  const radius = 4 + (3 * aim.power) / FULL_POWER;
  let along = RADIUS + (reducedMotion ? 0 : (time * DOT_SPEED) % SPACING);
  for (let leg = 1; leg < points.length; leg++) {
    const from = points[leg - 1];
    const to = points[leg];
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    for (; along < length; along += SPACING)
      batch.circle(from.x + (dx * along) / length, from.y + (dy * along) / length, radius).tint(WHITE, 0.9);
    along -= length;
    if (lands && to === end) {
      batch.circle(to.x, to.y, RADIUS).tint(colour, 0.25);
      batch.circle(to.x, to.y, RADIUS).outline(4).tint(colour);
    } else {
      batch.circle(to.x, to.y, 15).outline(4).tint(MINT);
    }
  }
  if (ball?.value === state.loaded) batch.circle(ball.x, ball.y, RADIUS + 7).outline(6);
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
