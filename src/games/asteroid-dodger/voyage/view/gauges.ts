// The hull, the multiplier and the way to go. They are on the canvas because they change too often for a layout.
import { TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { drawFrame } from '../../../../render/pixels/frames.ts';
import { FIELD } from '../../rules/state.ts';
import { CYAN, GOLD, ORANGE, OUTLINE, PALETTE, RED, WHITE, YELLOW } from '../../view/art/palette.ts';
import { textFrame } from '../../view/art/sprites.ts';
import { NEAR } from '../rules/contact.ts';
import { legProgress } from '../rules/course.ts';
import { SHIP_REACH } from '../rules/paths.ts';
import { CHARGE_A_STEP, CHARGE_TICKS, FULL_CHARGE, multiplierOf, targetOf } from '../rules/scoring.ts';
import { FULL_HULL, type State } from '../rules/state.ts';
import { LIME, STEEL } from './art/colours.ts';
import { HULL, LOST_HULL, STAR } from './art/sprites.ts';

/** By multiplier, from 1. */
const COLOURS = [WHITE, CYAN, CYAN, LIME, YELLOW, GOLD, ORANGE, RED];
export const MULTIPLIERS = COLOURS.map((colour, index) =>
  textFrame(`×${index + 1}`, [WHITE, colour, colour]),
);

const TRACK = { y: 21, width: 72 };
const RING_DOTS = 24;

/** `bump` runs from 1 to 0 after the multiplier has changed. */
export function drawGauges(batch: Batch, state: State, bump: number, alpha: number): void {
  for (let heart = 0; heart < FULL_HULL; heart++)
    drawFrame(batch, heart < state.hull ? HULL : LOST_HULL, 7, 6 + 9 * heart).tint(0xffffff, alpha);

  const multiplier = multiplierOf(state);
  const x = FIELD.width - 10;
  drawFrame(batch, MULTIPLIERS[multiplier - 1], x, 7 - 3 * bump).tint(0xffffff, alpha);
  const lit = state.charge === FULL_CHARGE ? CHARGE_A_STEP : state.charge % CHARGE_A_STEP;
  batch.box(x, 15, 16, 5).tint(PALETTE[OUTLINE], alpha);
  for (let pip = 0; pip < CHARGE_A_STEP; pip++)
    batch.box(x - 5 + 5 * pip, 15, 4, pip < lit ? 3 : 1).tint(PALETTE[pip < lit ? WHITE : STEEL], alpha);
  if (state.score >= targetOf(state)) drawFrame(batch, STAR, x, 24).tint(0xffffff, alpha);

  const start = (FIELD.width - TRACK.width) / 2;
  const flown = TRACK.width * legProgress(state);
  batch.box(FIELD.width / 2, TRACK.y, TRACK.width + 2, 3).tint(PALETTE[OUTLINE], alpha);
  batch.box(FIELD.width / 2, TRACK.y, TRACK.width, 1).tint(PALETTE[STEEL], alpha);
  batch.box(start + flown / 2, TRACK.y, flown, 1).tint(PALETTE[CYAN], alpha);
  batch.box(start + TRACK.width, TRACK.y, 1, 5).tint(PALETTE[GOLD], alpha);
  batch.box(start + flown, TRACK.y, 3, 3).tint(PALETTE[WHITE], alpha);
}

/** A ring at the reach of a near miss. Its dots go out as the multiplier's time runs down. */
export function drawReach(batch: Batch, state: State, x: number, y: number): void {
  // A picture is larger than what collides. This is small enough that all that touches it counts.
  const radius = SHIP_REACH + NEAR - 2.5;
  const colour = PALETTE[COLOURS[multiplierOf(state) - 1]];
  const lit = (RING_DOTS * state.chargeTicks) / CHARGE_TICKS;
  for (let dot = 0; dot < RING_DOTS; dot++) {
    const angle = (TAU * dot) / RING_DOTS;
    const size = dot < lit ? 2 : 1;
    batch
      .box(x + radius * Math.sin(angle), y - radius * Math.cos(angle), size, size)
      .tint(colour, dot < lit ? 1 : 0.8);
  }
}
