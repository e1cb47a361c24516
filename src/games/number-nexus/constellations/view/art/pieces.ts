import { type Point, TAU } from '../../../../../core/maths.ts';
import type { Batch } from '../../../../../render/batch.ts';
import { type BubblePose, drawBubble } from '../../../view/art/bubble.ts';
import { BUBBLE, GLOW_REACH, RAY, SPARKLE } from '../../../view/art/materials.ts';
import { ICE, NIGHT, swatchOf, WHITE } from '../../../view/art/palette.ts';
import type { Kind } from '../../rules/state.ts';

export const RAINBOW = [0xff5370, 0xffb340, 0xffee58, 0x5fe08a, 0x40c4ff, 0xb388ff];
export const VIOLET = 0xd05cff;
export const FLAME = 0xffb066;
export const IRON = 0xd5deee;
const VOID = 0x07030f;

/** Each kind has a shape of its own, as well as a colour. `well` is where a comet is heading. */
export function drawPiece(
  batch: Batch,
  pose: BubblePose,
  kind: Kind,
  scheme: string,
  time: number,
  well: Point,
): void {
  if (kind === 'wild') return drawWild(batch, pose, time);
  if (kind === 'comet') return drawComet(batch, pose, well, time);
  if (kind === 'dark') return drawDark(batch, pose, time);
  if (kind === 'deepFrozen') drawIceBlock(batch, pose, TAU / 8);
  if (kind === 'deepFrozen' || kind === 'frozen') return drawFrozen(batch, pose, scheme);
  drawBubble(batch, pose, swatchOf(scheme, pose.value), time);
  if (kind === 'anchored') drawAnchor(batch, pose);
}

function drawIceBlock(batch: Batch, { x, y, radius, alpha }: BubblePose, angle: number): void {
  const side = 2.3 * radius;
  batch
    .box(x, y, side, side)
    .round(12)
    .rotate(angle)
    .tint(0x6fb4de, 0.8 * alpha);
  batch.box(x, y, side, side).round(12).rotate(angle).outline(3).tint(0xe8faff, alpha);
}

function drawFrozen(batch: Batch, pose: BubblePose, scheme: string): void {
  const { x, y, radius, alpha } = pose;
  drawIceBlock(batch, pose, 0);
  pose.radius = 0.86 * radius;
  drawBubble(batch, pose, swatchOf(scheme, pose.value), 0);
  pose.radius = radius;
  batch
    .box(x, y, 2.3 * radius, 2.3 * radius)
    .round(12)
    .outline(26)
    .soften(20)
    .tint(ICE, 0.3 * alpha);
  for (let side = -1; side <= 1; side += 2) {
    const reach = side * radius;
    batch
      .line(x + 0.95 * reach, y + 0.4 * reach, x + 0.4 * reach, y + 0.95 * reach, 5)
      .tint(WHITE, 0.75 * alpha);
    batch
      .line(x + 0.97 * reach, y + 0.72 * reach, x + 0.72 * reach, y + 0.97 * reach, 3)
      .tint(WHITE, 0.6 * alpha);
  }
}

/** An iron hoop with rivets, and an anchor that hangs from it. */
function drawAnchor(batch: Batch, { x, y, radius, alpha }: BubblePose): void {
  batch
    .circle(x, y, radius + 8)
    .outline(11)
    .tint(0x39435c, alpha);
  batch
    .circle(x, y, radius + 8)
    .outline(2.5)
    .tint(IRON, alpha);
  for (let rivet = 0; rivet < 8; rivet++) {
    const angle = (TAU * rivet) / 8;
    batch
      .circle(x + Math.cos(angle) * (radius + 1.5), y + Math.sin(angle) * (radius + 1.5), 2.8)
      .tint(IRON, alpha);
  }
  const foot = y + radius + 5;
  batch.circle(x, foot, 22).tint(NIGHT, alpha);
  batch.circle(x, foot, 22).outline(2).tint(IRON, alpha);
  batch
    .circle(x, foot - 11, 5)
    .outline(2.5)
    .tint(WHITE, alpha);
  batch.line(x, foot - 6, x, foot + 13, 3.2).tint(WHITE, alpha);
  batch.line(x - 6, foot - 3, x + 6, foot - 3, 3).tint(WHITE, alpha);
  batch
    .arc(x, foot + 1, 14.5, 3.4, 0.4)
    .rotate(0.3 * TAU)
    .tint(WHITE, alpha);
}

/** Part of a circle, in short strokes. An `arc` would shade the circle's whole square. Angles are in radians. */
export function drawCurve(
  batch: Batch,
  { x, y }: Point,
  radius: number,
  start: number,
  sweep: number,
  width: number,
  colour: number,
  alpha: number,
): void {
  const strokes = Math.ceil(sweep / 0.25);
  for (let stroke = 0; stroke < strokes; stroke++) {
    const from = start + (sweep * stroke) / strokes;
    const to = from + sweep / strokes;
    batch
      .line(
        x + Math.cos(from) * radius,
        y + Math.sin(from) * radius,
        x + Math.cos(to) * radius,
        y + Math.sin(to) * radius,
        width,
      )
      .tint(colour, alpha);
  }
}

function drawWild(batch: Batch, pose: BubblePose, time: number): void {
  const { x, y, radius, alpha, highlight } = pose;
  batch
    .sprite(BUBBLE, x, y, radius * GLOW_REACH, radius * GLOW_REACH)
    .params(0, highlight)
    .tint(0x3b2f7a, alpha);
  for (let hue = 0; hue < RAINBOW.length; hue++) {
    const angle = (TAU * hue) / RAINBOW.length + time;
    drawCurve(batch, pose, radius - 1, angle - 1.5, 0.85, 8, RAINBOW[hue], alpha);
    batch
      .glow(x + Math.sin(angle + 0.4) * radius * 0.5, y - Math.cos(angle + 0.4) * radius * 0.5, radius * 0.52)
      .tint(RAINBOW[hue], 0.95 * alpha)
      .additive();
  }
  drawStarShape(batch, x, y, radius * 0.62, WHITE, alpha);
}

/** A solid star of four points, from two crossed tapers. */
export function drawStarShape(
  batch: Batch,
  x: number,
  y: number,
  radius: number,
  colour: number,
  alpha: number,
): void {
  for (let step = 0; step < 4; step++) {
    const length = 2 * radius * (1 - 0.2 * step);
    const width = radius * (0.1 + 0.035 * step * (step + 1));
    batch.box(x, y, length, width).round(width).tint(colour, alpha);
    batch.box(x, y, width, length).round(width).tint(colour, alpha);
  }
  batch.sprite(SPARKLE, x, y, 1.6 * radius, 1.6 * radius).tint(colour, alpha);
}

function drawComet(batch: Batch, { x, y, radius, alpha }: BubblePose, well: Point, time: number): void {
  const away = Math.atan2(y - well.y, x - well.x);
  const headX = x - Math.cos(away) * 14;
  const headY = y - Math.sin(away) * 14;
  for (let strand = 0; strand < 2; strand++) {
    const angle = away + 0.07 * Math.sin(time * 5 + strand * 2);
    const half = radius * (strand ? 1.7 : 1.4);
    batch
      .sprite(
        RAY,
        headX + Math.cos(angle) * half * 0.8,
        headY + Math.sin(angle) * half * 0.8,
        half,
        radius * (strand ? 0.7 : 1.3),
      )
      .rotate(angle)
      .tint(strand ? 0xffe0a0 : 0xff7040, alpha);
  }
  batch
    .glow(headX, headY, radius * 1.2)
    .tint(FLAME, 0.9 * alpha)
    .additive();
  batch.circle(headX, headY, radius * 0.64).tint(0xfff3d6, alpha);
  batch.circle(headX - 8, headY - 7, radius * 0.17).tint(0xe3b078, alpha);
  batch.circle(headX + 10, headY + 2, radius * 0.11).tint(0xe3b078, alpha);
  batch.circle(headX - 1, headY + 13, radius * 0.08).tint(0xe3b078, alpha);
}

/** A black, lumpy cloud with a violet rim. The rims go first, so that they show only round the whole. */
function drawDark(batch: Batch, { x, y, radius, alpha }: BubblePose, time: number): void {
  batch
    .glow(x, y, radius * 1.6)
    .tint(VIOLET, alpha)
    .additive();
  for (let rim = 3; rim >= 0; rim -= 3) {
    for (let lump = 0; lump < 7; lump++) {
      const angle = (TAU * lump) / 7 + time * 0.25;
      const swell = Math.sin(time * 1.7 + lump * 2.4);
      const reach = radius * (0.72 + 0.07 * swell);
      batch
        .circle(
          x + Math.cos(angle) * reach,
          y + Math.sin(angle) * reach,
          radius * (0.38 + 0.07 * swell) + rim,
        )
        .tint(rim ? VIOLET : VOID, alpha);
    }
  }
  batch.circle(x, y, radius * 0.75).tint(VOID, alpha);
  for (let speck = 0; speck < 5; speck++) {
    const angle = speck * 2.4 - time * 0.5;
    const reach = radius * (0.15 + 0.12 * speck);
    batch.circle(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, 2.4).tint(VIOLET, 0.8 * alpha);
  }
}
