import type { Batch } from '../../../../render/batch.ts';
import { cachedText } from '../../../../render/cached-text.ts';
import type { FrameState } from '../../../../render/view.ts';
import { goalLabel, missesUntilRow } from '../feedback.ts';
import { CENTRE, GOAL } from '../layout.ts';
import { AREA, DANGER_LINE, type State, tierOf } from '../../rules/state.ts';
import { drawBall } from './ball.ts';
import { ALARM, ALARM_TEXT, colourOf, GOLD, NEON, SILK, WHITE } from './palette.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

const DASHES = 16;
const TUBE = 7;
export const CAPTION = { y: GOAL.y + 66, size: 28 };

function drawTube(batch: Batch, x: number, y: number, width: number, height: number, colour: number): void {
  batch
    .box(x, y, width + TUBE, height + TUBE)
    .round(TUBE)
    .tint(colour);
  batch.box(x, y, width + 2, height + 2).tint(WHITE, 0.7);
}

/** The neon walls and the danger line. The ceiling turns gold when the next miss brings a row. */
export function drawWalls(
  batch: Batch,
  { time, reducedMotion, t }: FrameState,
  state: State,
  colour = NEON,
): void {
  const alarmed = state.warning && state.phase !== 'won';
  const beat = reducedMotion ? 1 : 0.7 + 0.3 * Math.sin(time * 6);
  const due = state.patience > 0 && missesUntilRow(state) <= 1;
  const walls = alarmed ? ALARM : colour;
  drawTube(batch, -5, CENTRE.y, 0, AREA.height + 10, walls);
  drawTube(batch, AREA.width + 5, CENTRE.y, 0, AREA.height + 10, walls);
  drawTube(batch, CENTRE.x, -5, AREA.width + 10, 0, due ? GOLD : walls);
  for (let dash = 0; dash < DASHES; dash++) {
    batch
      .box(((dash + 0.5) * AREA.width) / DASHES, DANGER_LINE, 24, alarmed ? 9 : 4)
      .round(4)
      .tint(ALARM, alarmed ? beat : 0.75);
  }
  if (!alarmed) return;
  for (const x of [110, AREA.width - 110])
    batch.label(cachedText(t, m.danger), x, DANGER_LINE + 34, 34).tint(ALARM_TEXT);
}

/** The ball to make, in a ring that fills as the highest on the board nears it. */
export function drawGoal(batch: Batch, { t }: FrameState, state: State): void {
  const { target, balls, phase } = state;
  const highest = Math.max(1, ...balls.map(({ value }) => value));
  const share = phase === 'won' ? 1 : (tierOf(highest) + 1) / (tierOf(target) + 1);
  batch.circle(GOAL.x, GOAL.y, 47).outline(5).tint(SILK, 0.2);
  batch.arc(GOAL.x, GOAL.y, 47, 5, share).tint(colourOf(target));
  drawBall(batch, target, { ...GOAL, radius: 36 });
  batch.label(cachedText(t, goalLabel(state)), GOAL.x, CAPTION.y, CAPTION.size).tint(SILK);
}
