import type { Message } from '../../../../core/catalogue.ts';
import type { GameContext } from '../../../../element/presentation.ts';
import { ChainSelection } from '../../controls/chain-selection.ts';
import { chartMessages as m } from '../messages/play.ts';
import { canExtend, canMerge, canPair, previewChain } from '../rules/chain.ts';
import { unlitStarAt } from '../rules/goals.ts';
import { struckBy } from '../rules/move.ts';
import {
  type ChartEvent,
  type ChartMerge,
  type Input,
  isLinkable,
  type Piece,
  type State,
} from '../rules/state.ts';

export type ChartContext = GameContext<State, Input, ChartEvent>;

export interface Preview {
  merge: ChartMerge;
  struck: Piece[];
  lightsStar: boolean;
}

/** A chain of neighbours. Moves are few, so only letting go or picking the last bubble again spends one. */
export class NeighbourSelection extends ChainSelection<Piece> {
  /** What merging now would do. */
  preview: Preview | undefined;
  /** The piece that the player last tried to link, and could not. */
  refused: Piece | undefined;

  constructor(protected readonly context: ChartContext) {
    super();
  }

  accepts(piece: Piece): boolean {
    return this.isActive && canExtend(this.chain, piece);
  }

  canBegin(piece: Piece): boolean {
    return isLinkable(piece);
  }

  describe(bubble: Piece): Message {
    const { state } = this.context;
    const piece = m.piece({ kind: bubble.kind, value: bubble.value });
    if (this.chain.includes(bubble)) return m.cursorLinked({ piece });
    const count = state.bubbles.filter((other) => canPair(bubble, other)).length;
    const star = unlitStarAt(state, bubble.cell);
    return star ? m.cursorOnStar({ piece, need: star.value, count }) : m.cursor({ piece, count });
  }

  toolFor(code: string): (() => void) | undefined {
    if (code === 'KeyM') return () => this.context.chooseLevel();
    return code === 'KeyZ' ? () => this.undo() : undefined;
  }

  undo(): void {
    this.commit(() => this.context.play({ type: 'undo' }));
  }

  override pick(piece: Piece): void {
    if (isLinkable(piece)) return super.pick(piece);
    this.clear();
    this.refused = piece;
    this.context.cue({ type: 'refuse', bubble: piece });
  }

  override link(piece: Piece): void {
    super.link(piece);
    this.#chainChanged();
  }

  override backUpTo(piece: Piece): void {
    super.backUpTo(piece);
    this.#chainChanged();
  }

  override merge(): void {
    if (this.preview) super.merge();
    else this.cancel();
  }

  override clear(): void {
    super.clear();
    this.preview = this.refused = undefined;
  }

  /** The cursor keeps to its cell, as bubbles come and go. */
  protected override commit(move: () => void): void {
    const cell = this.focus?.cell;
    super.commit(move);
    this.focus = this.context.state.bubbles.find((piece) => piece.cell === cell);
  }

  #chainChanged(): void {
    this.preview = this.refused = undefined;
    if (!canMerge(this.chain)) return;
    const { state } = this.context;
    const merge = previewChain(state, this.chain);
    const lightsStar = merge.value >= (unlitStarAt(state, merge.bubble.cell)?.value ?? Infinity);
    this.preview = { merge, struck: struckBy(state, merge.bubble), lightsStar };
  }
}
