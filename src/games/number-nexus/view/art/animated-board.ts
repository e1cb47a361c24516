import type { Message } from '../../../../core/catalogue.ts';
import type { Layout } from '../layout.ts';
import { PULL_RADIUS } from '../../rules/merge.ts';
import {
  type Bubble,
  type Merge,
  type NexusEvent,
  type MergeStage,
  STAGE_SECONDS,
  type State,
} from '../../rules/state.ts';
import { celebrate } from './celebration.ts';
import { Effects } from './effects.ts';
import { FLIGHT_SECONDS, AnimatedBubble } from './animated-bubble.ts';
import { GOLD, ICE, swatchOf, WHITE } from './palette.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';

function bonusMessage({ cascades, chain }: Merge): Message | undefined {
  if (cascades > 0) return m.cascade({ count: cascades });
  return chain > 2 ? m.chain({ length: chain }) : undefined;
}

/** The board as it is shown. It animates, stage by stage, what the rules did all at once. */
export class AnimatedBoard {
  sprites: AnimatedBubble[] = [];
  scheme = 'cosmic';
  readonly effects: Effects;
  /** Seconds from the latest merge to its last stage, which is when its rewards are shown. */
  #lastStageDelay = 0;

  constructor(private readonly layout: Layout) {
    this.effects = new Effects(layout);
  }

  reset({ bubbles }: State): void {
    this.sprites = bubbles.map((bubble) => new AnimatedBubble(bubble, false));
    this.effects.clear();
  }

  spriteOf(bubble: Bubble): AnimatedBubble {
    return this.sprites.find((sprite) => sprite.bubble === bubble) ?? new AnimatedBubble(bubble, false);
  }

  react(event: NexusEvent): void {
    const { effects, layout, scheme } = this;
    const centre = { x: layout.size.width / 2, y: layout.size.height / 2 };
    switch (event.type) {
      case 'spawn':
        this.sprites.push(new AnimatedBubble(event.bubble, true));
        break;
      case 'merge':
        this.#merge(event);
        break;
      case 'remove': {
        const sprite = this.spriteOf(event.bubble);
        sprite.vanishInto(event.bubble);
        effects.burst(sprite, swatchOf(scheme, sprite.value).colour, 1.5);
        effects.ripple(sprite, WHITE, 110);
        break;
      }
      case 'shuffle':
        for (const sprite of this.sprites) if (!sprite.leaving) sprite.glide();
        effects.ripple(centre, WHITE, centre.x);
        break;
      case 'freeze':
        for (const sprite of this.sprites) effects.burst(sprite, ICE, 0.3);
        break;
      case 'charge': {
        const spot = { x: centre.x, y: layout.size.height - 30 };
        effects.after(this.#lastStageDelay, () => effects.float(spot, m.earned(event), ICE, 34));
        break;
      }
      case 'celebrate':
        effects.after(this.#lastStageDelay, () => celebrate(effects, layout.size, scheme, event.value));
    }
  }

  #merge(merge: Merge): void {
    const sprite = this.spriteOf(merge.bubble);
    merge.stages.forEach((stage, index) => {
      const start = index * STAGE_SECONDS;
      const swallowed = stage.absorbed.map((bubble) => this.spriteOf(bubble));
      this.#lastStageDelay = start + FLIGHT_SECONDS;
      this.effects.after(start, () => swallowed.forEach((other) => other.vanishInto(merge.bubble)));
      this.effects.after(this.#lastStageDelay, () => this.#land(sprite, stage, index));
    });
    this.effects.after(this.#lastStageDelay, () => this.#award(sprite, merge));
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
