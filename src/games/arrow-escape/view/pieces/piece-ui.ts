import type { BoardEvent } from '../../../../board/rules/state.ts';
import type { BoardUi } from '../../../../board/types.ts';
import type { Message } from '../../../../core/catalogue.ts';
import { pieceMessages as m } from '../../messages/pieces.ts';
import { isStranded, laneOf, type Obstacle, obstacleOf, ownersOf } from '../../puzzle/lanes.ts';
import { isSwitch, keyOn, piecesOf } from '../../puzzle/pieces.ts';
import { SYMBOLS } from '../../puzzle/types.ts';
import { describeArrow, describePiece } from './labels.ts';
import { PiecePainter } from './piece-painter.ts';

/** All that a board with mirrors or gates adds to the plain game's picture, sound and words. */
export class PieceUi extends PiecePainter {
  react(event: BoardEvent): void {
    if (event.type === 'refuse' || event.type === 'stranded') this.#announce(m.stranded);
    if (event.type !== 'move' && event.type !== 'redo') return;
    const { state, context } = this.board;
    const { puzzle, marks } = state;
    const [[arrow, gone]] = event.move;
    if (!gone) return;
    const places = laneOf(puzzle, puzzle.arrows[arrow]).flatMap((cell, place) => {
      const piece = piecesOf(puzzle)[cell];
      return piece && 'slant' in piece ? [place] : [];
    });
    if (places.length > 0) context.cue({ type: 'reflect', places });

    const key = keyOn(puzzle, arrow);
    if (key) {
      const flips = isSwitch(puzzle, key.symbol);
      this.sendSpark(key);
      context.cue({ type: flips ? 'flip' : 'unlock' });
      this.#announce((flips ? m.flipped : m.unlocked)({ number: arrow + 1, symbol: SYMBOLS[key.symbol] }));
    }
    if (isStranded(puzzle, marks)) context.cue({ type: 'stranded' });
  }

  /** A free arrow that is no switch, or `NONE`. */
  safeArrow(): number {
    const { puzzle, marks } = this.board.state;
    const owners = ownersOf(puzzle, marks);
    return marks.findIndex(
      (gone, arrow) => !gone && !this.#isSwitch(arrow) && !obstacleOf(puzzle, owners, arrow),
    );
  }

  /** `bumped` is what the last move ran into. */
  caption(bumped: Obstacle | undefined): Message | undefined {
    const { puzzle, marks } = this.board.state;
    if (isStranded(puzzle, marks)) return m.stranded;
    const symbol = bumped?.gate?.symbol;
    if (symbol === undefined) return undefined;
    return (isSwitch(puzzle, symbol) ? m.shut : m.locked)({ symbol: SYMBOLS[symbol] });
  }

  offer(): ReturnType<NonNullable<BoardUi['offer']>> {
    const { puzzle, marks } = this.board.state;
    return isStranded(puzzle, marks) ? { label: m.undoSwitch, use: this.#undoSwitch } : undefined;
  }

  describeArrow(index: number, obstacle: Obstacle | undefined, plain: Message): Message {
    return describeArrow(this.board.state.puzzle, index, obstacle, plain);
  }

  labelPieces(labels: string[], owners: Int16Array): void {
    const { state, context } = this.board;
    piecesOf(state.puzzle).forEach((piece, cell) => {
      const description = describePiece(state.puzzle, owners, piece!);
      if (description) labels[cell] = context.t(description);
    });
  }

  /** Undoes moves up to and including the last that sent a switch. */
  readonly #undoSwitch = (): void => {
    const { state, context } = this.board;
    const last = state.past.findLastIndex((move) => move.some(([arrow]) => this.#isSwitch(arrow)));
    for (let moves = state.past.length - last; moves > 0; moves--) context.play('undo');
  };

  /** A replay is not read out. */
  #announce(message: Message): void {
    if (this.board.context.playing) this.board.context.announce(message);
  }

  #isSwitch(arrow: number): boolean {
    const { puzzle } = this.board.state;
    const key = keyOn(puzzle, arrow);
    return key !== undefined && isSwitch(puzzle, key.symbol);
  }
}
