import type { Message } from '../../../../core/catalogue.ts';
import type { Layout } from '../layout.ts';
import { PULL_RADIUS } from '../../rules/merge.ts';
import { type Bubble, type Merge, type MergeStage, STAGE_SECONDS } from '../../rules/state.ts';
import { Effects } from './effects.ts';
import { FLIGHT_SECONDS, AnimatedBubble } from './animated-bubble.ts';
import { GOLD, swatchOf, WHITE } from './palette.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

function bonusMessage({ cascades, chain }: Merge): Message | undefined {
  if (cascades > 0) return m.cascade({ count: cascades });
  return chain > 2 ? m.chain({ length: chain }) : undefined;
}

/** The board as it is shown. It animates, stage by stage, what the rules did all at once. */
export class MergingBoard<B extends Bubble> {
  sprites: AnimatedBubble<B>[] = [];
  scheme = 'cosmic';
  readonly effects: Effects;
  /** Seconds from the latest merge to its last stage, which is when its rewards are shown. */
  protected lastStageDelay = 0;

  constructor(protected readonly layout: Layout) {
    this.effects = new Effects(layout);
  }

  reset({ bubbles }: { bubbles: B[] }): void {
    this.sprites = bubbles.map((bubble) => new AnimatedBubble(bubble, false));
    this.effects.clear();
  }

  spriteOf(bubble: B): AnimatedBubble<B> {
    return (
      this.sprites.find((sprite) => sprite.bubble.id === bubble.id && !sprite.leaving) ??
      new AnimatedBubble(bubble, false)
    );
  }

  protected playMerge(merge: Merge<B>): void {
    const sprite = this.spriteOf(merge.bubble);
    merge.stages.forEach((stage, index) => {
      const start = index * STAGE_SECONDS;
      const swallowed = stage.absorbed.map((bubble) => this.spriteOf(bubble));
      this.lastStageDelay = start + FLIGHT_SECONDS;
      this.effects.after(start, () => swallowed.forEach((other) => other.vanishInto(merge.bubble)));
      this.effects.after(this.lastStageDelay, () => this.#land(sprite, stage, index));
    });
    this.effects.after(this.lastStageDelay, () => this.#award(sprite, merge));
  }

  #land(sprite: AnimatedBubble, { value, absorbed }: MergeStage, index: number): void {
    const { colour, light } = swatchOf(this.scheme, value);
    sprite.grow(value);
    this.effects.burst(sprite, colour, 0.75 + absorbed.length / 4 + index / 2);
    this.effects.ripple(sprite, light, PULL_RADIUS);
  }

  #award({ x, y }: AnimatedBubble, merge: Merge): void {
    const bonus = bonusMessage(merge);
    const top = Math.max(y - 66, 130);
    this.effects.float({ x, y: top }, m.points({ points: merge.points }), WHITE, 38 + 4 * merge.cascades);
    if (bonus) this.effects.float({ x, y: top - 44 }, bonus, GOLD, 26);
  }
}
