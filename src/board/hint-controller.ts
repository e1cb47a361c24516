import type { GameError } from '../core/errors.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hint, Marks, Move } from '../logic/marks.ts';
import { nameCell } from '../logic/messages/cells.ts';
import { boardMessages as m } from './messages/play.ts';
import { moveToFollow, unfollowed } from './rules/kept-hint.ts';
import type { BoardState, KeptHint, PuzzleRules } from './rules/state.ts';
import type { Board, InputHandler } from './types.ts';

interface Host<Puzzle extends Grid> extends Board<Puzzle> {
  rules: PuzzleRules<Puzzle>;
  input: InputHandler;
  reveal(cell: number): void;
}

/** Gives hints, and shows the one that the run keeps until it is followed. */
export class HintController<Puzzle extends Grid> {
  /** Undefined too while the position is one that the kept hint does not hold in. */
  shown: Hint | undefined;
  /** What is left of its move. */
  left: Move = [];
  /** The run keeps only a position and a move. This is the whole hint for them. */
  #whole: { kept: KeptHint; hint: Hint } | undefined;
  #turn: Promise<void> | undefined;

  constructor(
    private readonly board: Host<Puzzle>,
    readonly find: (marks: Marks) => Promise<Hint>,
  ) {}

  /** Call it when the position, or the run, has changed. */
  update(state: BoardState<Puzzle> = this.board.state): void {
    const whole = this.#whole;
    this.shown = whole && whole.kept === this.#keptIn(state) ? whole.hint : undefined;
    this.left = this.shown ? unfollowed(this.board.rules, state) : [];
  }

  /** Works out the hint that a resumed run has kept. Resolves to whether it shows. */
  async recall(): Promise<boolean> {
    const kept = this.board.state.hint;
    if (kept && this.#whole?.kept !== kept) {
      const hint = await this.find(kept.marks);
      // With several solutions, the solver may have settled on another one.
      if (this.board.state.hint === kept && String(hint.move) === String(kept.move)) this.#show(kept, hint);
    }
    return this.shown !== undefined;
  }

  /** Shows the next deduction, or plays the one being shown. Overlapping calls are queued. */
  take(): Promise<void> {
    const { context, rules } = this.board;
    const take = async (): Promise<void> => {
      if (!context.playing) return;
      const wasShown = this.shown;
      // An unfinished stroke would hide the position that the hint is for. Putting it down may follow the hint.
      this.board.input.cancel();
      if (this.shown) context.play(moveToFollow(rules, context.state));
      else if (!wasShown && !(await this.recall())) await this.#give();
    };
    const turn = (this.#turn?.then(take) ?? take())
      .catch((error: GameError) => context.warn(error))
      .finally(() => {
        if (this.#turn === turn) this.#turn = undefined;
      });
    return (this.#turn = turn);
  }

  #keptIn({ puzzle, marks, hint }: BoardState<Puzzle>): KeptHint | undefined {
    return hint && (this.board.rules.hintHolds?.(puzzle, marks, hint) ?? true) ? hint : undefined;
  }

  async #give(): Promise<void> {
    const { context } = this.board;
    const { marks } = context.state;
    // Each move makes new marks, so this tells whether the hint is still for the current position.
    const stillHolds = (): boolean => context.state.marks === marks;
    const hint = await this.find(marks);
    const { rule, sentence, focus, cells, move } = hint;
    // One that takes the place of a kept hint which could not be recalled is paid for already.
    const isPaid = this.#keptIn(context.state) !== undefined;
    if (!stillHolds() || !(isPaid || (await context.requestHint('hint'))) || !stillHolds()) return;
    if (!context.play({ hint: move })) return;
    this.#show(context.state.hint!, hint);
    context.emitHint({ rule, sentence, focus, cells });
  }

  #show(kept: KeptHint, hint: Hint): void {
    const { context, state } = this.board;
    this.#whole = { kept, hint };
    this.update();
    if (!this.shown) return;
    const { focus, argument, legend } = hint;
    const sentence = legend ? m.hintWithLegend({ sentence: hint.sentence, legend }) : hint.sentence;
    const stuck =
      argument?.failure?.stuck ?? argument?.failure?.barred[0]?.cell ?? argument?.failure?.area[0];
    const params = { cell: nameCell(state.puzzle, focus), sentence };
    this.board.reveal(focus);
    context.announce(
      stuck === undefined || stuck === focus
        ? m.hintAt(params)
        : m.hintFailsAt({ ...params, stuck: nameCell(state.puzzle, stuck) }),
    );
  }
}
