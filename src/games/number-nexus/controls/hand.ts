import type { Point } from '../../../core/maths.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { foresee } from '../rules/merge.ts';
import type { Bubble, Input, Merge, NexusEvent, PowerUp, State } from '../rules/state.ts';

export type NexusContext = GameContext<State, Input, NexusEvent>;

export const POWER_UP_LABELS: Record<PowerUp, string> = {
  freeze: 'Freeze',
  remove: 'Remove',
  shuffle: 'Shuffle',
};

/** The move that the player is putting together. Pointers and keys work it; the view and HUD show it. */
export class Hand {
  readonly chain: Bubble[] = [];
  /** The loose end of the line, during a drag. */
  tip: Point | undefined;
  /** The bubble under the mouse or the keyboard's cursor. */
  focus: Bubble | undefined;
  /** The next bubble picked is removed. */
  removing = false;

  constructor(private readonly context: NexusContext) {}

  get last(): Bubble | undefined {
    return this.chain.at(-1);
  }

  /** What merging now would do. */
  get preview(): Merge | undefined {
    return this.chain.length > 1 ? foresee(this.context.state, this.chain) : undefined;
  }

  accepts(bubble: Bubble): boolean {
    return bubble.value === this.last?.value && !this.chain.includes(bubble);
  }

  /** Whether to point it out: the chain would take it or, before there is one, it equals the bubble in focus. */
  suggests(bubble: Bubble): boolean {
    if (this.last || this.removing) return this.accepts(bubble);
    return bubble !== this.focus && bubble.value === this.focus?.value;
  }

  link(bubble: Bubble): void {
    this.chain.push(bubble);
    this.context.cue({ type: 'link', value: bubble.value, length: this.chain.length });
  }

  /** Shortens the chain so that it ends on `bubble`. */
  backUpTo(bubble: Bubble): void {
    this.chain.length = this.chain.indexOf(bubble) + 1;
    this.context.cue({ type: 'unlink', value: bubble.value, length: this.chain.length });
  }

  /** A tap or a key press on a bubble. */
  pick(bubble: Bubble): void {
    if (this.removing) {
      this.#play({ type: 'remove', id: bubble.id });
    } else if (bubble === this.last) {
      this.merge();
    } else if (this.chain.includes(bubble)) {
      this.backUpTo(bubble);
    } else {
      if (!this.accepts(bubble)) this.chain.length = 0;
      this.link(bubble);
      this.mergeIfComplete();
    }
  }

  /** With no equal left to add there is nothing to wait for. */
  mergeIfComplete(): void {
    if (this.chain.length > 1 && !this.context.state.bubbles.some((bubble) => this.accepts(bubble)))
      this.merge();
  }

  merge(): void {
    if (this.chain.length < 2) return this.drop();
    this.#play({ type: 'merge', chain: this.chain.map((bubble) => bubble.id) });
  }

  /** Spends a charge, or asks for one if none is left. Remove first waits for a bubble. */
  use(powerUp: PowerUp): void {
    const { context } = this;
    if (context.state.charges[powerUp] === 0) {
      void context.requestExtra(powerUp, POWER_UP_LABELS[powerUp]);
    } else if (powerUp === 'remove') {
      const removing = !this.removing;
      this.clear();
      this.removing = removing;
      if (removing) context.announce('Choose a bubble to remove.');
    } else {
      this.#play({ type: powerUp });
    }
  }

  /** Gives up the move, audibly. */
  drop(): void {
    if (this.last || this.removing) this.context.cue({ type: 'cancel' });
    this.clear();
  }

  clear(): void {
    this.chain.length = 0;
    this.tip = undefined;
    this.removing = false;
    this.context.refresh();
  }

  #play(input: Input): void {
    this.clear();
    this.context.play(input);
    if (this.focus && !this.context.state.bubbles.includes(this.focus)) this.focus = undefined;
  }
}
