import { STAGE_SECONDS } from '../../../rules/state.ts';
import { AnimatedBubble, FLIGHT_SECONDS } from '../../../view/art/animated-bubble.ts';
import { drawLink } from '../../../view/art/guide.ts';
import { drawRays } from '../../../view/art/light.ts';
import { MergingBoard } from '../../../view/art/merging-board.ts';
import { GOLD, ICE, swatchOf, WHITE } from '../../../view/art/palette.ts';
import { chartMessages as m } from '../../messages/play.ts';
import { canPair } from '../../rules/chain.ts';
import { isWon } from '../../rules/goals.ts';
import {
  type ChartEvent,
  type ChartMerge,
  type Piece,
  type PieceEvent,
  SETTLE_SECONDS,
  type State,
} from '../../rules/state.ts';
import { FINALE_SECONDS } from './finale.ts';
import { FLAME, RAINBOW, VIOLET } from './pieces.ts';

type Sprite = AnimatedBubble<Piece>;

/** The field as it is shown. It plays a merge, then what the merge strikes, and then catches up with the state. */
export class ChartBoard extends MergingBoard<Piece> {
  /** The cells whose stars are shown lit. */
  lit: readonly number[] = [];
  /** Neighbours that can merge. */
  pairs: { from: Sprite; to: Sprite }[] = [];
  /** Seconds since the finale began, if it has. */
  finaleAge: number | undefined;

  override reset(state: State): void {
    super.reset({ bubbles: [] });
    this.finaleAge = isWon(state) ? FINALE_SECONDS : undefined;
    this.#show(isWon(state) ? [] : state.bubbles, state.lit);
  }

  react(event: ChartEvent, state: State): void {
    const { effects } = this;
    switch (event.type) {
      case 'link':
      case 'refuse':
        // A quick player must not act on a picture that is behind the rules.
        effects.skipWaits();
        if (event.type === 'refuse') this.spriteOf(event.bubble).grow(0);
        break;
      case 'merge':
        effects.skipWaits();
        this.#merge(event);
        break;
      case 'crack':
      case 'banish':
      case 'wild':
        effects.after(this.lastStageDelay, () => this.#strike(event));
        break;
      case 'light':
        this.#onSettling(() => this.#light(event.bubble));
        break;
      case 'spread':
        this.#onSettling(() => effects.ripple(this.layout.orient(event.bubble), VIOLET, 110));
        break;
      case 'deliver':
        this.#onSettling(() => {
          this.spriteOf(event.bubble).vanishInto(event.well);
          effects.burst(this.layout.orient(event.well), FLAME, 1.3);
          effects.ripple(this.layout.orient(event.well), FLAME, 180);
        });
        break;
      case 'settle':
        this.#onSettling(this.#show.bind(this, [...state.bubbles], state.lit));
        break;
      case 'win':
        this.#onSettling(() => effects.after(0.35, () => this.#beginFinale(event.bonus)));
        break;
      case 'undo':
        effects.skipWaits();
        this.#show(state.bubbles, state.lit);
    }
  }

  #onSettling(step: () => void): void {
    this.effects.after(this.lastStageDelay + SETTLE_SECONDS, step);
  }

  /** Makes the sprites match `pieces`. */
  #show(pieces: readonly Piece[], lit: readonly number[]): void {
    for (const sprite of this.sprites) {
      if (sprite.leaving) continue;
      const piece = pieces.find(({ id }) => id === sprite.bubble.id);
      if (!piece) sprite.vanishInto(sprite.bubble);
      else if (piece.kind !== sprite.bubble.kind || piece.value !== sprite.value) sprite.grow(0);
      if (piece) sprite.follow(piece);
    }
    for (const piece of pieces) {
      if (!this.sprites.includes(this.spriteOf(piece))) this.sprites.push(new AnimatedBubble(piece, true));
    }
    this.lit = lit;
    this.pairs = pieces.flatMap((a) =>
      pieces
        .filter((b) => a.id < b.id && a.kind !== 'wild' && b.kind !== 'wild' && canPair(a, b))
        .map((b) => ({ from: this.spriteOf(a), to: this.spriteOf(b) })),
    );
  }

  #merge(merge: ChartMerge): void {
    const end = this.spriteOf(merge.bubble);
    const { value } = merge.stages[0];
    this.effects.after(FLIGHT_SECONDS, () => end.follow({ ...merge.bubble, kind: 'plain', value }));
    this.playMerge(merge);
    for (const anchor of merge.anchors.map((piece) => this.spriteOf(piece))) {
      anchor.grow(0);
      const swatch = swatchOf(this.scheme, anchor.value);
      this.effects.play(this.lastStageDelay + STAGE_SECONDS, (batch, progress) =>
        drawLink(batch, anchor, end, swatch, 1 - progress),
      );
    }
  }

  #strike({ type, bubble: piece }: PieceEvent): void {
    const sprite = this.spriteOf(piece);
    const at = this.layout.orient(piece);
    if (type === 'wild') {
      for (const colour of RAINBOW) this.effects.burst(at, colour, 0.15);
      return;
    }
    this.effects.burst({ ...at, radius: 40 }, type === 'crack' ? ICE : VIOLET, 0.7);
    if (type === 'banish') return sprite.vanishInto(piece);
    sprite.follow(piece);
    sprite.grow(0);
  }

  #light(piece: Piece): void {
    const { effects } = this;
    const at = this.layout.orient(piece);
    this.spriteOf(piece).vanishInto(piece);
    effects.burst(at, GOLD, 1.2);
    effects.ripple(at, GOLD, 240);
    effects.play(0.9, (batch, progress) => {
      const moved = effects.reducedMotion ? 0.5 : progress;
      drawRays(batch, at, 110 + 80 * moved, moved * 0.5, GOLD, Math.min(1, 8 * progress) * (1 - progress));
    });
  }

  #beginFinale(bonus: number): void {
    const { width, height } = this.layout.size;
    for (const sprite of this.sprites)
      this.effects.burst(sprite, swatchOf(this.scheme, sprite.value).light, 0.1);
    this.#show([], this.lit);
    this.finaleAge = 0;
    if (bonus > 0)
      this.effects.float({ x: width / 2, y: Math.min(height, 660) }, m.bonus({ points: bonus }), WHITE, 32);
  }
}
