import { clamp, length, sin } from '../../../core/maths.ts';
import { AREA, type DriftingBubble, GAP, LARGEST_RADIUS, radiusOf, type State } from './state.ts';

const SWAY = 0.8;
const SWAY_PER_TICK = 0.016;
/** Pushing slightly too far lets a crowd come to rest in a few passes. */
const SLACK = 0.05;
const MOST_PASSES = 200;

/** One tick of floating: along the heading, with a sine wave across it. */
export function drift(state: State): void {
  const { bubbles, clock, tuning } = state;
  for (const bubble of bubbles) {
    const sway = SWAY * sin(clock * SWAY_PER_TICK + bubble.id);
    bubble.x += (bubble.headingX - bubble.headingY * sway) * tuning.speed;
    bubble.y += (bubble.headingY + bubble.headingX * sway) * tuning.speed;
  }
  separateBubbles(bubbles);
}

/** Bounces bubbles off the walls and each other until all are inside and `GAP` apart. */
export function separateBubbles(bubbles: DriftingBubble[]): void {
  for (let pass = 0, crowded = true; crowded && pass < MOST_PASSES; pass++) {
    crowded = false;
    for (let i = 0; i < bubbles.length; i++) {
      confine(bubbles[i]);
      for (let j = 0; j < i; j++) if (separate(bubbles[i], bubbles[j])) crowded = true;
    }
  }
}

function confine(bubble: DriftingBubble): void {
  const edge = radiusOf(bubble.value) + GAP / 2;
  if (bubble.x < edge) bubble.headingX = Math.abs(bubble.headingX);
  if (bubble.x > AREA.width - edge) bubble.headingX = -Math.abs(bubble.headingX);
  if (bubble.y < edge) bubble.headingY = Math.abs(bubble.headingY);
  if (bubble.y > AREA.height - edge) bubble.headingY = -Math.abs(bubble.headingY);
  bubble.x = clamp(bubble.x, edge, AREA.width - edge);
  bubble.y = clamp(bubble.y, edge, AREA.height - edge);
}

function separate(a: DriftingBubble, b: DriftingBubble): boolean {
  const apart = length(a.x - b.x, a.y - b.y);
  // Most pairs are far apart, which spares working out their radii.
  if (apart >= 2 * LARGEST_RADIUS + GAP) return false;
  const overlap = radiusOf(a.value) + radiusOf(b.value) + GAP - apart;
  if (overlap <= 0) return false;
  const normalX = apart ? (a.x - b.x) / apart : 1;
  const normalY = apart ? (a.y - b.y) / apart : 0;
  bounce(a, normalX, normalY, overlap / 2 + SLACK);
  bounce(b, -normalX, -normalY, overlap / 2 + SLACK);
  return true;
}

/** Reflects the heading rather than trading momentum, so that no bubble ever speeds up or stalls. */
function bounce(bubble: DriftingBubble, normalX: number, normalY: number, push: number): void {
  bubble.x += normalX * push;
  bubble.y += normalY * push;
  const approach = Math.min(0, bubble.headingX * normalX + bubble.headingY * normalY);
  bubble.headingX -= 2 * approach * normalX;
  bubble.headingY -= 2 * approach * normalY;
}
