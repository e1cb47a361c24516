import type { Batch } from '../../../../render/batch.ts';
import { easeOutBack } from '../../../../render/easing.ts';
import { drawFrame, FLIPPED } from '../../../../render/pixels/frames.ts';
import { FIELD } from '../../rules/state.ts';
import { BLUE, CYAN, GOLD, ORANGE, PALETTE, WHITE, YELLOW } from './palette.ts';
import { ARROW, HAND, textFrame } from './sprites.ts';

const TUTORIAL_Y = 176;
const SECONDS_A_SIDE = 1.1;

const DIGITS = Array.from({ length: 10 }, (_, digit) =>
  textFrame(String(digit), [WHITE, YELLOW, GOLD, GOLD, ORANGE], 2),
);
const SCORE_Y = 9;

/** At the top of the field, which is always clear of a notch. */
export function drawScore(batch: Batch, score: number, alpha: number): void {
  const pitch = DIGITS[0].width;
  let last = 0;
  while (score >= 10 ** (last + 1)) last++;
  const right = (FIELD.width + pitch * last) >> 1;
  for (let place = 0; place <= last; place++) {
    const digit = Math.floor(score / 10 ** place) % 10;
    drawFrame(batch, DIGITS[digit], right - place * pitch, SCORE_Y).tint(0xffffff, alpha);
  }
}

/** A hand holds each half in turn. At `time` 0 it rests on the left. */
export function drawTutorial(batch: Batch, time: number, alpha: number): void {
  const turn = time / SECONDS_A_SIDE + 0.5;
  const held = Math.floor(turn) % 2 ? 1 : -1;
  const press = Math.min(1, 2.5 * Math.sin((turn % 1) * Math.PI));
  for (let side = -1; side <= 1; side += 2) {
    const x = (FIELD.width * (2 + side)) / 4;
    const down = side === held ? press : 0;
    batch.box(x, TUTORIAL_Y, FIELD.width / 2 - 6, 44).tint(PALETTE[BLUE], alpha * (0.1 + 0.2 * down));
    const style = side > 0 ? FLIPPED : 0;
    drawFrame(batch, ARROW, x + side * 4 * down, TUTORIAL_Y - 10, style).tint(0xffffff, alpha);
    drawFrame(batch, HAND, x, TUTORIAL_Y + 14 - 6 * down).tint(0xffffff, alpha * down);
  }
}

/** `left` runs from 3 down to 0. Each number drops into place. */
export function drawCountdown(batch: Batch, left: number, reducedMotion: boolean): void {
  const count = Math.max(1, Math.ceil(left));
  const arrived = reducedMotion ? 1 : Math.min(1, (count - left) * 3);
  const frame = textFrame(String(count), [WHITE, WHITE, CYAN, CYAN, CYAN, BLUE, BLUE], 4);
  drawFrame(batch, frame, FIELD.width / 2, 80 + 16 * easeOutBack(arrived)).tint(0xffffff, arrived * 2);
}
