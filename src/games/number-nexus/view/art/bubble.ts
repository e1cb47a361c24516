import { TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import { tierOf } from '../../rules/state.ts';
import { BUBBLE, GLOW_REACH, SPARKLE } from './materials.ts';
import { type Swatch, WHITE } from './palette.ts';

/** The most of a bubble's radius that its number takes, as a font size and as a width. */
const NUMBER_SIZE = 0.98;
const NUMBER_WIDTH = 1.36;
const LAST_MOONLESS_TIER = 8;
const MOST_MOONS = 8;

/** How one bubble looks in one frame. */
export interface BubblePose {
  x: number;
  y: number;
  radius: number;
  value: number;
  alpha: number;
  /** From 0 to 1: how brightly it glows. */
  highlight: number;
}

/** Five digits would be too small to read, so 16384 is 16K. */
function numeral(value: number): string {
  const thousands = value < 10_000 ? 0 : Math.floor(tierOf(value) / 10);
  return value / 1024 ** thousands + ['', 'K', 'M', 'G', 'T'][thousands];
}

export function drawBubble(batch: Batch, pose: BubblePose, swatch: Swatch, time: number): void {
  const { colour, ink } = swatch;
  const text = numeral(pose.value);
  const size = Math.min(NUMBER_SIZE, NUMBER_WIDTH / textWidth(text));
  const { x, y, radius, alpha, highlight } = pose;
  const reach = radius * GLOW_REACH;
  batch
    .sprite(BUBBLE, x, y, reach, reach)
    .params(ink === WHITE ? 0 : 1, highlight)
    .tint(colour, alpha);
  batch.label(text, x, y, radius * size).tint(ink, alpha);
  drawMoons(batch, pose, swatch, time);
}

/** Bubbles above 256 have one for each further doubling. */
function drawMoons(batch: Batch, pose: BubblePose, { light }: Swatch, time: number): void {
  const { x, y, radius, value, alpha } = pose;
  const moons = Math.min(tierOf(value) - LAST_MOONLESS_TIER, MOST_MOONS);
  for (let moon = 0; moon < moons; moon++) {
    const angle = time * 0.6 + (TAU * moon) / moons - 1;
    const moonX = x + Math.cos(angle) * radius * 1.2;
    const moonY = y + Math.sin(angle) * radius * 1.2;
    batch.sprite(SPARKLE, moonX, moonY, radius / 2, radius / 2).tint(light, alpha);
    batch.circle(moonX, moonY, radius / 14).tint(WHITE, alpha);
  }
}
