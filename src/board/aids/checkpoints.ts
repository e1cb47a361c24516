import type { Message } from '../../core/catalogue.ts';
import type { Grid } from '../../logic/grid.ts';
import { type Move, moveBetween } from '../../logic/marks.ts';
import type { BoardController } from '../board-controller.ts';
import { aidMessages as m } from '../messages/aids.ts';

/** Sets positions to come back to. Each action returns what to tell the player, if it did anything. */
export class Checkpoints<Puzzle extends Grid> {
  constructor(
    private readonly board: BoardController<Puzzle>,
    /** Says what going back will cost. */
    private readonly wording: typeof m.checkpointSet,
  ) {}

  get count(): number {
    return this.board.state.checkpoints?.length ?? 0;
  }

  get isAtLatest(): boolean {
    return this.#wayBack?.length === 0;
  }

  /** Arrows that were brought back since cannot all be sent away again in one move. */
  get canGoBack(): boolean {
    const { rules, state } = this.board;
    const move = this.#wayBack;
    return (
      !!move?.length && ['fine', 'correction'].includes(rules.judge(state.puzzle, state.marks, move, false))
    );
  }

  /** Sets one here, or removes the one that is here, which makes the one before it the latest. */
  toggle(): Message | undefined {
    const { context } = this.board;
    if (this.isAtLatest) return context.play('drop-checkpoint') ? m.checkpointDropped : undefined;
    return context.play('checkpoint') ? this.wording({ number: this.count }) : undefined;
  }

  /** One move, so it is one correction however many lines it erases, and Undo brings the attempt back. */
  goBack(): Message | undefined {
    return this.canGoBack && this.board.play(this.#wayBack!) ? m.wentBack({ number: this.count }) : undefined;
  }

  get #wayBack(): Move | undefined {
    const { marks, checkpoints } = this.board.state;
    const latest = checkpoints?.at(-1);
    return latest && moveBetween(marks, latest);
  }
}
