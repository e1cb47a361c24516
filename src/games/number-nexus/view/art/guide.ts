import { mix, type Point, TAU } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { PULL_RADIUS } from '../../rules/merge.ts';
import type { BubblePose } from './bubble.ts';
import { type Swatch, WHITE } from './palette.ts';
import { drawHaze } from './light.ts';

const BEADS = 6;
const RING_BEADS = 60;
const TRAIL_SPOTS = 14;

/** One stretch of the glowing line. `strength` is from 0 to 1. */
export function drawLink(batch: Batch, from: Point, to: Point, swatch: Swatch, strength: number): void {
  batch
    .line(from.x, from.y, to.x, to.y, 54)
    .soften(27)
    .tint(swatch.colour, 0.75 * strength)
    .additive();
  batch.line(from.x, from.y, to.x, to.y, 6 + 5 * strength).tint(swatch.light, strength);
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
export function drawPullRing(
  batch: Batch,
  centre: Point,
  colour: number,
  opening: number,
  time: number,
): void {
  const radius = PULL_RADIUS * mix(0.5, 1, opening) - 3;
  drawHaze(batch, centre, radius, 80, colour, 0.2 * opening);
  for (let bead = 0; bead < RING_BEADS; bead++) {
    const angle = (TAU * (bead + 0.8 * time)) / RING_BEADS;
    batch
      .circle(centre.x + Math.cos(angle) * radius, centre.y + Math.sin(angle) * radius, 2.2)
      .tint(colour, 0.9 * opening)
      .additive();
  }
}

/** Beads that stream from a bubble that would cascade. */
export function drawPull(batch: Batch, from: BubblePose, to: Point, colour: number, time: number): void {
  batch
    .circle(from.x, from.y, from.radius + 9)
    .outline(3)
    .tint(colour);
  for (let bead = 0; bead < BEADS; bead++) {
    const along = (bead + ((time * 2.5) % 1)) / BEADS;
    batch.circle(mix(from.x, to.x, along), mix(from.y, to.y, along), 5).tint(colour);
  }
}
