import { clamp, mix, type Point } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Size } from '../../../render/camera.ts';
import { textWidth } from '../../../render/glyphs.ts';
import { PULL_RADIUS } from '../merge.ts';
import type { Merge } from '../state.ts';
import { drawBubble, type Figure } from './bubble.ts';
import { HALO } from './materials.ts';
import { NIGHT, type Swatch, swatchOf, WHITE } from './palette.ts';

const BEADS = 6;
const TRAIL_SPOTS = 14;

/** One stretch of the glowing line. `strength` is from 0 to 1. */
export function drawLink(
  batch: Batch,
  from: Point,
  to: Point,
  { colour, light }: Swatch,
  strength: number,
): void {
  batch
    .line(from.x, from.y, to.x, to.y, 54)
    .soften(27)
    .tint(colour, 0.75 * strength)
    .additive();
  batch.line(from.x, from.y, to.x, to.y, 6 + 5 * strength).tint(light, strength);
  batch.line(from.x, from.y, to.x, to.y, 3.5).tint(WHITE, strength * strength);
}

/** The loose end of the line, which brightens toward the finger. */
export function drawTrail(batch: Batch, from: Point, to: Point, swatch: Swatch): void {
  drawLink(batch, from, to, swatch, 0.55);
  for (let spot = 1; spot <= TRAIL_SPOTS; spot++) {
    const along = Math.sqrt(spot / TRAIL_SPOTS);
    batch
      .glow(mix(from.x, to.x, along), mix(from.y, to.y, along), 30 * along)
      .tint(swatch.light, 0.2 * along)
      .additive();
  }
  batch.circle(to.x, to.y, 8);
}

/** Where a merge would pull from. `opening` is from 0 to 1. */
export function drawPullRing(batch: Batch, { x, y }: Point, colour: number, opening: number): void {
  const radius = PULL_RADIUS * mix(0.5, 1, opening);
  batch.sprite(HALO, x, y, radius, radius).tint(colour, opening);
}

/** Beads that stream from a bubble that would cascade. */
export function drawPull(batch: Batch, from: Figure, to: Point, colour: number, time: number): void {
  batch
    .circle(from.x, from.y, from.radius + 9)
    .outline(3)
    .tint(colour);
  for (let bead = 0; bead < BEADS; bead++) {
    const along = (bead + ((time * 2.5) % 1)) / BEADS;
    batch.circle(mix(from.x, to.x, along), mix(from.y, to.y, along), 5).tint(colour);
  }
}

const token: Figure = { x: 0, y: 0, radius: 27, value: 2, alpha: 1, excited: 0 };

/** A tag, clear of the finger, with the bubble and the points that letting go would give. */
export function drawForecast(batch: Batch, end: Point, merge: Merge, scheme: string, area: Size): void {
  const text = `+${merge.points}`;
  const width = 88 + textWidth(text) * 30;
  const x = clamp(end.x, width / 2 + 6, area.width - width / 2 - 6);
  const y = end.y + (end.y < 150 ? 112 : -112);
  const swatch = swatchOf(scheme, merge.value);
  batch.box(x, y, width, 68).round(34).tint(NIGHT, 0.92);
  batch.box(x, y, width, 68).round(34).outline(2).tint(swatch.light, 0.7);
  batch.label(text, x + 25, y, 30);
  token.x = x - width / 2 + 34;
  token.y = y;
  token.value = merge.value;
  drawBubble(batch, token, swatch, 0);
}
