import type { Point } from '../../../core/maths.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { previewMerge } from '../rules/merge.ts';
import type { Bubble, Input, Merge, NexusEvent, PowerUp, State } from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';

export type NexusContext = GameContext<State, Input, NexusEvent>;

/** The move that the player is putting together. Pointers and keys change it; the view and HUD show it. */
export class BubbleSelection {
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
    return this.chain.length > 1 ? previewMerge(this.context.state, this.chain) : undefined;
  }

  accepts(bubble: Bubble): boolean {
    return bubble.value === this.last?.value && !this.chain.includes(bubble);
  }

  /** Whether to highlight it: it can join the chain or, with no chain, it equals the bubble in focus. */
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

  /** Merges at once if no equal bubble is left to add. */
  mergeIfComplete(): void {
    if (this.chain.length > 1 && !this.context.state.bubbles.some((bubble) => this.accepts(bubble)))
      this.merge();
  }

  merge(): void {
    if (this.chain.length < 2) return this.cancel();
    this.#play({ type: 'merge', chain: this.chain.map((bubble) => bubble.id) });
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
      this.#play({ type: powerUp });
    }
  }

  /** As `clear`, with a sound and an announcement. */
  cancel(): void {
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
