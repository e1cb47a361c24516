import type { Message } from '../../../core/catalogue.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { previewMerge } from '../rules/merge.ts';
import {
  type Bubble,
  type Input,
  type Merge,
  type NexusEvent,
  POWER_UPS,
  type PowerUp,
  type State,
} from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';
import { ChainSelection } from './chain-selection.ts';

export type NexusContext = GameContext<State, Input, NexusEvent>;

/** A chain of any equal bubbles, or the choice of one to remove. */
export class BubbleSelection extends ChainSelection {
  /** The next bubble picked is removed. */
  removing = false;

  constructor(protected readonly context: NexusContext) {
    super();
  }

  override get isActive(): boolean {
    return super.isActive || this.removing;
  }

  /** What merging now would do. */
  get preview(): Merge | undefined {
    return this.chain.length > 1 ? previewMerge(this.context.state, this.chain) : undefined;
  }

  accepts(bubble: Bubble): boolean {
    return bubble.value === this.last?.value && !this.chain.includes(bubble);
  }

  canBegin(): boolean {
    return !this.removing;
  }

  /** Whether to highlight it: it can join the chain or, with no chain, it equals the bubble in focus. */
  suggests(bubble: Bubble): boolean {
    if (this.isActive) return this.accepts(bubble);
    return bubble !== this.focus && bubble.value === this.focus?.value;
  }

  describe(bubble: Bubble): Message {
    const { value } = bubble;
    const count = this.context.state.bubbles.filter((other) => other.value === value).length;
    return this.chain.includes(bubble) ? m.cursorOnLinked({ value }) : m.cursorOnBubble({ value, count });
  }

  toolFor(code: string): (() => void) | undefined {
    const powerUp = POWER_UPS.find((_, index) => code === `Digit${index + 1}`);
    return powerUp && (() => this.use(powerUp));
  }

  override pick(bubble: Bubble): void {
    if (this.removing) this.commit(() => this.context.play({ type: 'remove', id: bubble.id }));
    else super.pick(bubble);
  }

  /** Merges at once if no equal bubble is left to add. */
  override tapped(): void {
    if (this.chain.length > 1 && !this.context.state.bubbles.some((bubble) => this.accepts(bubble)))
      this.merge();
  }

  /** Spends a charge, or asks for one if none is left. Remove first waits for a bubble. */
  use(powerUp: PowerUp): void {
    const { context } = this;
    if (context.state.charges[powerUp] === 0) {
      void context.requestExtra(powerUp, m[powerUp]);
    } else if (powerUp === 'remove') {
      const removing = !this.removing;
      this.clear();
      this.removing = removing;
      if (removing) context.announce(m.chooseBubbleAloud);
    } else {
      this.commit(() => context.play({ type: powerUp }));
    }
  }

  override clear(): void {
    this.removing = false;
    super.clear();
  }
}
