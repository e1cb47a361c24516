import { boardMessages as m } from './messages/play.ts';
import type { BoardController } from './board-controller.ts';
import type { BoardEvent } from './rules/state.ts';
import { awaitsNextBoard, boardsOf } from './rules/trial.ts';

/** Milliseconds for which a solved board stays. */
const PAUSE = 700;

/** Moves a time trial on to its next board, a moment after one is solved. */
export class TrialPacer {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly board: BoardController) {}

  /** Also call it as play resumes, since a run may be paused or saved on a solved board. */
  schedule(): void {
    clearTimeout(this.#timer);
    // The rules refuse it if another run has been opened since, and a paused game takes no input.
    if (awaitsNextBoard(this.board.state))
      this.#timer = setTimeout(() => this.board.context.play('next'), PAUSE);
  }

  react({ type }: BoardEvent): void {
    if (type === 'solved') this.schedule();
    if (type !== 'next') return;
    const { state, context, ui } = this.board;
    ui.input.cancel();
    this.board.reset(state);
    const [number, total] = [state.trial!.done.length + 1, boardsOf(state.puzzle, state.trial!).length];
    context.announce(m.nextBoard({ number, total, caption: ui.caption() }));
  }
}
