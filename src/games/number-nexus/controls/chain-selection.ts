import type { Message } from '../../../core/catalogue.ts';
import type { Point } from '../../../core/maths.ts';
import type { GameContext } from '../../../element/presentation.ts';
import { type Bubble, bubbleById, type ChainCue, type MergeInput } from '../rules/state.ts';

export type ChainContext<B extends Bubble = Bubble> = GameContext<{ bubbles: B[] }, MergeInput, ChainCue>;

/** The chain that the player is putting together. Pointers and keys change it; the view and HUD show it. */
export abstract class ChainSelection<B extends Bubble = Bubble> {
  readonly chain: B[] = [];
  /** The loose end of the line, during a drag. */
  tip: Point | undefined;
  /** The bubble under the mouse or the keyboard's cursor. */
  focus: B | undefined;

  protected abstract readonly context: ChainContext<B>;

  /** Whether it can follow the chain's last bubble. */
  abstract accepts(bubble: B): boolean;
  /** Whether pressing it begins a chain. */
  abstract canBegin(bubble: B): boolean;
  /** What a screen reader says when the cursor comes to it. */
  abstract describe(bubble: B): Message;
  /** The action of the tool that a key works, if any. */
  abstract toolFor(code: string): (() => void) | undefined;

  get last(): B | undefined {
    return this.chain.at(-1);
  }

  /** There is something to cancel. */
  get isActive(): boolean {
    return this.chain.length > 0;
  }

  link(bubble: B): void {
    this.chain.push(bubble);
    this.context.cue({ type: 'link', value: bubble.value, length: this.chain.length });
  }

  /** Shortens the chain so that it ends on `bubble`. */
  backUpTo(bubble: B): void {
    this.chain.length = this.chain.indexOf(bubble) + 1;
    this.context.cue({ type: 'unlink', value: bubble.value, length: this.chain.length });
  }

  /** A tap or a key press on a bubble. */
  pick(bubble: B): void {
    if (bubble === this.last) {
      this.merge();
    } else if (this.chain.includes(bubble)) {
      this.backUpTo(bubble);
    } else {
      if (!this.accepts(bubble)) this.chain.length = 0;
      this.link(bubble);
      this.tapped?.();
    }
  }

  /** A tap or a key has added a bubble. */
  tapped?(): void;

  merge(): void {
    if (this.chain.length < 2) return this.cancel();
    const chain = this.chain.map((bubble) => bubble.id);
    this.commit(() => this.context.play({ type: 'merge', chain }));
  }

  /** As `clear`, with a sound and an announcement. */
  cancel(): void {
    if (this.isActive) this.context.cue({ type: 'cancel' });
    this.clear();
  }

  clear(): void {
    this.chain.length = 0;
    this.tip = undefined;
    this.context.refresh();
  }

  /** Makes a move. The cursor stays on its bubble, if the move leaves that. */
  protected commit(move: () => void): void {
    this.clear();
    move();
    this.focus = bubbleById(this.context.state, this.focus?.id);
  }
}
