import { clamp, distance, mix } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { easeInOut, easeOut } from '../../../../render/easing.ts';
import { drawHand } from '../../../../render/hand.ts';
import { drawLink } from './guide.ts';
import type { AnimatedBubble } from './animated-bubble.ts';
import { swatchOf, WHITE } from './palette.ts';

const LOOP_SECONDS = 2.8;
const CLEAREST_DISTANCE = 260;
const HAND_HEIGHT = 100;

/** Demonstrates a drag between two equal bubbles, over and over. */
export class Tutorial {
  readonly #finger = { x: 0, y: 0 };
  #pair: AnimatedBubble[] = [];
  #clock = 0;

  /** `choosePair` gives the bubbles to drag from and to. */
  constructor(private readonly choosePair = clearestPair) {}

  /** The line goes under the bubbles, so it is drawn first, and `drawHand` after them. */
  drawLine(batch: Batch, sprites: AnimatedBubble[], scheme: string, delta: number): void {
    if (!sprites.includes(this.#pair[0]) || !sprites.includes(this.#pair[1]))
      this.#pair = this.choosePair(sprites);
    if (this.#pair.length === 0) return;
    this.#clock = (this.#clock + delta) % LOOP_SECONDS;
    const [from, to] = this.#pair;
    const along = easeInOut(clamp((this.#clock - 0.6) / 1.2, 0, 1));
    this.#finger.x = mix(from.x, to.x, along);
    this.#finger.y = mix(from.y, to.y, along);
    drawLink(batch, from, this.#finger, swatchOf(scheme, from.value), 0.9 * this.#visibility);
    for (const { x, y, radius } of this.#pair)
      batch
        .circle(x, y, radius + 10)
        .outline(3)
        .tint(WHITE, 0.8);
  }

  drawHand(batch: Batch): void {
    drawHand(batch, this.#finger.x + 20, this.#finger.y + 30, HAND_HEIGHT * this.#visibility);
  }

  get #visibility(): number {
    return easeOut(Math.min(1, this.#clock * 2.5, (LOOP_SECONDS - this.#clock) * 2.5));
  }
}

/** The two equal bubbles whose distance best shows a drag. */
function clearestPair(sprites: AnimatedBubble[]): AnimatedBubble[] {
  const pairs = sprites.flatMap((a, index) =>
    sprites.slice(index + 1).flatMap((b) => (a.value === b.value ? [[a, b]] : [])),
  );
  const misfit = ([a, b]: AnimatedBubble[]): number => Math.abs(distance(a, b) - CLEAREST_DISTANCE);
  return pairs.sort((a, b) => misfit(a) - misfit(b))[0] ?? [];
}
