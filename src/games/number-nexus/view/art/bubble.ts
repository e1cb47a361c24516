import { TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { glyphSheet, textWidth } from '../../../../render/glyphs.ts';
import { tierOf } from '../../rules/state.ts';
import { BUBBLE, GLOW_REACH, SPARKLE } from './materials.ts';
import { type Swatch, WHITE } from './palette.ts';

/** The most of a bubble's radius that its number takes, as a font size and as a width. */
const NUMBER_SIZE = 0.98;
const NUMBER_WIDTH = 1.36;
const LAST_MOONLESS_TIER = 8;
const MOST_MOONS = 8;

/** How one bubble looks in one frame. */
export interface Figure {
  x: number;
  y: number;
  radius: number;
  value: number;
  alpha: number;
  /** From 0 to 1: how brightly it glows. */
  excited: number;
}

/** Five digits would be too small to read, so 16384 is 16K. */
function numeral(value: number): string {
  const thousands = value < 10_000 ? 0 : Math.floor(tierOf(value) / 10);
  return value / 1024 ** thousands + ['', 'K', 'M', 'G', 'T'][thousands];
}

interface Label {
  text: string;
  /** The font size as a share of the radius, for the glyphs of `sheet`. */
  size: number;
  sheet: OffscreenCanvas;
}

/** By tier. */
const labels: Label[] = [];

function labelOf(value: number): Label {
  const text = numeral(value);
  return { text, sheet: glyphSheet(), size: Math.min(NUMBER_SIZE, NUMBER_WIDTH / textWidth(text)) };
}

export function drawBubble(batch: Batch, figure: Figure, swatch: Swatch, time: number): void {
  const tier = tierOf(figure.value);
  if (labels[tier]?.sheet !== glyphSheet()) labels[tier] = labelOf(figure.value);
  drawBall(batch, figure, swatch, labels[tier]);
  if (tier > LAST_MOONLESS_TIER) drawMoons(batch, figure, swatch, time);
}

function drawBall(batch: Batch, figure: Figure, { colour, ink }: Swatch, { text, size }: Label): void {
  const { x, y, radius, alpha, excited } = figure;
  const reach = radius * GLOW_REACH;
  batch
    .sprite(BUBBLE, x, y, reach, reach)
    .params(ink === WHITE ? 0 : 1, excited)
    .tint(colour, alpha);
  batch.label(text, x, y, radius * size).tint(ink, alpha);
}

function drawMoons(
  batch: Batch,
  { x, y, radius, value, alpha }: Figure,
  { light }: Swatch,
  time: number,
): void {
  const moons = Math.min(tierOf(value) - LAST_MOONLESS_TIER, MOST_MOONS);
  for (let moon = 0; moon < moons; moon++) {
    const angle = time * 0.6 + (TAU * moon) / moons - 1;
    const moonX = x + Math.cos(angle) * radius * 1.2;
    const moonY = y + Math.sin(angle) * radius * 1.2;
    batch.sprite(SPARKLE, moonX, moonY, radius / 2, radius / 2).tint(light, alpha);
    batch.circle(moonX, moonY, radius / 14).tint(WHITE, alpha);
  }
}
