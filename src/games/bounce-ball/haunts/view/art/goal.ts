import type { Batch } from '../../../../../render/batch.ts';
import { cachedText } from '../../../../../render/cached-text.ts';
import type { FrameState } from '../../../../../render/view.ts';
import { INK, SILK, WHITE } from '../../../view/art/palette.ts';
import { CAPTION, drawGoal as drawTarget } from '../../../view/art/walls.ts';
import { GOAL } from '../../../view/layout.ts';
import { playMessages as m } from '../../messages/play.ts';
import { type State, wispsLeft } from '../../rules/state.ts';
import { CANDY, WISP } from './palette.ts';
import { drawWisp } from './spirits.ts';

/** The wisps or hits that are left, in a ring that fills as they go. */
export function drawGoal(batch: Batch, frame: FrameState, state: State): void {
  const { boss } = state;
  if (state.goal === 'reach') return drawTarget(batch, frame, state);
  const left = boss ? boss.health : wispsLeft(state);
  const done = 1 - left / Math.max(1, boss ? boss.fullHealth : state.wisps);
  batch.circle(GOAL.x, GOAL.y, 47).tint(INK, 0.8);
  batch.circle(GOAL.x, GOAL.y, 47).outline(6).tint(SILK, 0.3);
  if (done > 0) batch.arc(GOAL.x, GOAL.y, 47, 6, done).tint(boss ? CANDY : WISP);
  batch.label(String(left), GOAL.x, GOAL.y, 52).tint(WHITE);
  if (!boss) drawWisp(batch, GOAL.x + 36, GOAL.y - 30, 16, 0.3);
  batch.label(cachedText(frame.t, boss ? m.hits : m.wisps), GOAL.x, CAPTION.y, CAPTION.size).tint(SILK);
}
