// What a hazard is about to do, drawn under all the bodies.
import { clamp, TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { drawFrame, drawTiled, FLIPPED } from '../../../../render/pixels/frames.ts';
import { FIELD, SHIP_Y } from '../../rules/state.ts';
import { CYAN, GOLD, MAGENTA, METAL, ORANGE, PALETTE, WHITE } from '../../view/art/palette.ts';
import { alphaAt } from '../../view/art/rocks.ts';
import { BLAST_AT, bodyX, bodyY, radiusOf, SPLIT_AT, WARNING_TICKS } from '../rules/paths.ts';
import type { Body } from '../rules/state.ts';
import { BLAST_RING, CHEVRON, STRIPES, WARNING } from './art/sprites.ts';

/** Walls of fire end this far beyond the field, which is off the side of a phone. */
const OVERHANG = 5;
/** The height of a flare, which runs off both ends of a tall screen. */
export const COLUMN = FIELD.height + 160;
const SIGN_Y = 150;

export const leftEnd = (x: number, reach: number): number => Math.max(-OVERHANG, x - reach);
export const rightEnd = (x: number, reach: number): number => Math.min(FIELD.width + OVERHANG, x + reach);

/** Dots along the way that a body will go, from `from` ticks left until `to`. */
function drawPath(batch: Batch, body: Body, from: number, to: number, colour: number, alpha: number): void {
  const step = 6 / body.speed;
  for (let left = to; left < from; left += step) {
    const x = bodyX(body, left);
    const y = bodyY(body, left);
    batch.box(x, y, 1, 2).tint(PALETTE[colour], alpha * alphaAt(x, y));
  }
}

function drawCometLine(batch: Batch, comet: Body, left: number, shown: number): void {
  const top = Math.min(left, SHIP_Y / comet.speed);
  const bottom = (SHIP_Y - FIELD.height) / comet.speed;
  if (top <= bottom) return;
  const middle = (top + bottom) / 2;
  const long = (top - bottom) * Math.hypot(comet.speed, comet.drift);
  batch
    .box(bodyX(comet, middle), bodyY(comet, middle), 2 * radiusOf(comet, left) + 2, long)
    .rotate(-Math.atan2(comet.drift, comet.speed))
    .tint(PALETTE[CYAN], shown * (0.3 - (0.2 * left) / WARNING_TICKS));
  drawPath(batch, comet, top, bottom, WHITE, shown);
  const sign = (SHIP_Y - SIGN_Y) / comet.speed;
  if (left > sign) drawFrame(batch, WARNING, bodyX(comet, sign), SIGN_Y).tint(0xffffff, shown);
}

export function drawColumnEdges(
  batch: Batch,
  from: number,
  width: number,
  colour: number,
  alpha: number,
): void {
  batch.box(from, FIELD.height / 2, 1, COLUMN).tint(PALETTE[colour], alpha);
  batch.box(from + width, FIELD.height / 2, 1, COLUMN).tint(PALETTE[colour], alpha);
}

/** A bar runs down the column, which burns once that reaches the ship. */
function drawFlareColumn(batch: Batch, flare: Body, left: number, shown: number): void {
  const reach = flare.span + flare.size;
  const from = leftEnd(flare.x, reach);
  const width = rightEnd(flare.x, reach) - from;
  if (width <= 0) return;
  const x = from + width / 2;
  const bar = SHIP_Y * clamp(1 - left / WARNING_TICKS, 0, 1);
  drawTiled(batch, STRIPES, x, FIELD.height / 2, width, COLUMN).tint(PALETTE[ORANGE], 0.6 * shown);
  batch.box(x, bar, width, 3).tint(PALETTE[GOLD], shown);
  drawColumnEdges(batch, from, width, GOLD, shown);
  drawFrame(batch, WARNING, x, SIGN_Y).tint(0xffffff, shown);
}

function drawOrbit(batch: Batch, moon: Body, left: number): void {
  const y = SHIP_Y - moon.speed * left;
  // Each of the two moons draws half.
  for (let dot = 0; dot < 10; dot++) {
    const angle = moon.phase + (dot * TAU) / 20;
    batch
      .box(moon.x + moon.swing * Math.sin(angle), y + moon.swing * Math.cos(angle), 1, 1)
      .tint(PALETTE[METAL], alphaAt(moon.x, y));
  }
}

export function drawWarning(batch: Batch, body: Body, left: number): void {
  const x = bodyX(body, left);
  const y = bodyY(body, left);
  const shown = clamp((WARNING_TICKS - left) / 6, 0, 1);
  const alpha = alphaAt(x, y);
  if (body.kind === 'comet') drawCometLine(batch, body, left, shown);
  else if (body.kind === 'flare' && left > 0) drawFlareColumn(batch, body, left, shown);
  else if (body.kind === 'ice' && alpha > 0)
    drawPath(batch, body, Math.min(left, SPLIT_AT + 30), 0, CYAN, 0.7 * alpha);
  else if (body.kind === 'jelly' && alpha > 0)
    drawPath(batch, body, left, Math.max(-8, left - 44), MAGENTA, alpha);
  else if (body.kind === 'mine' && left > BLAST_AT) drawFrame(batch, BLAST_RING, x, y).tint(0xffffff, alpha);
  else if (body.kind === 'moon') drawOrbit(batch, body, left);
  else if (body.kind === 'fence' && body.side * body.drift < 0) {
    // An arrow in the gap points the way that it slides.
    const gap = x - body.side * (body.span + 14);
    drawFrame(batch, CHEVRON, gap, y, body.drift < 0 ? FLIPPED : 0).tint(PALETTE[GOLD], alphaAt(gap, y));
  }
}

/** Arrows and streaks that blow across the field. `side` is -1 or 1, and `blown` how far they have gone. */
export function drawWind(batch: Batch, side: number, blown: number, alpha: number): void {
  for (let gust = 0; gust < 16; gust++) {
    const along = (gust * 53 + blown * (1 + (gust % 3) / 3)) % FIELD.width;
    const x = side > 0 ? along : FIELD.width - along;
    const y = 34 + gust * 13;
    const seen = alpha * Math.min(1, along / 16, (FIELD.width - along) / 16);
    batch.box(x - side * 8, y, 14, 1).tint(PALETTE[GOLD], 0.3 * seen);
    drawFrame(batch, CHEVRON, x, y, side < 0 ? FLIPPED : 0).tint(PALETTE[GOLD], 0.55 * seen);
  }
}
