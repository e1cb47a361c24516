import { mdiCheckCircleOutline, mdiCloseThick, mdiFlag, mdiFlagOff, mdiKeyboardReturn } from '@mdi/js';
import type { Message } from '../../core/catalogue.ts';
import type { GameError } from '../../core/errors.ts';
import type { Point } from '../../core/maths.ts';
import type { Tool } from '../../element/presentation.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Marks } from '../../logic/marks.ts';
import type { BoardController } from '../board-controller.ts';
import { aidMessages as m } from '../messages/aids.ts';
import { MOST_CHECKPOINTS } from '../rules/state.ts';
import { SECONDS_A_HINT } from '../rules/trial.ts';
import type { Aids, GameAids, InputHandler, Offer } from '../types.ts';
import { Checkpoints } from './checkpoints.ts';

const TRIAL_COST = m.checkCostInTrial({ seconds: SECONDS_A_HINT });

/** The tools behind More: checkpoints, crosses and the check. */
export class BoardAids<Puzzle extends Grid> implements Aids {
  open = false;
  readonly art: Aids['art'];
  readonly #checkpoints: Checkpoints<Puzzle>;
  #crossing = false;
  #checking = false;
  /** What was last said, which stands until the position changes. */
  #note: { marks: Marks; words: Message } | undefined;
  #verdict: { marks: Marks; words: Message } | undefined;

  constructor(
    private readonly board: BoardController<Puzzle>,
    private readonly own?: GameAids,
  ) {
    this.art = own?.art;
    this.#checkpoints = new Checkpoints(board, own ? m.checkpointCost : m.checkpointSet);
  }

  get input(): InputHandler | undefined {
    return this.#crossing ? this.own?.crosses : undefined;
  }

  get #words(): Message | undefined {
    return this.#note?.marks === this.board.state.marks ? this.#note.words : undefined;
  }

  get #isAsking(): boolean {
    return this.#words === m.checkCost || this.#words === TRIAL_COST;
  }

  close(): void {
    this.own?.crosses.cancel();
    this.open = this.#crossing = false;
    this.#note = undefined;
  }

  caption(): Message | undefined {
    return this.#words ?? (this.#crossing && !this.board.hint ? m.crossing : this.own?.caption());
  }

  offer(): Offer | undefined {
    return this.#isAsking ? { label: m.checkNow, use: this.#check } : undefined;
  }

  tools(undo: Tool): Tool[] {
    const { count, isAtLatest, canGoBack } = this.#checkpoints;
    const cross = {
      label: m.cross,
      icon: mdiCloseThick,
      key: 'X',
      pressed: this.#crossing,
      use: this.#toggleCrossing,
    };
    return [
      {
        label: isAtLatest ? m.dropCheckpoint : m.checkpoint,
        icon: isAtLatest ? mdiFlagOff : mdiFlag,
        key: 'M',
        disabled: count === MOST_CHECKPOINTS && !isAtLatest,
        use: this.#toggleCheckpoint,
      },
      {
        label: m.goBack,
        icon: mdiKeyboardReturn,
        key: 'B',
        badge: count || undefined,
        disabled: !canGoBack,
        use: this.#goBack,
      },
      { ...undo, spare: true },
      ...(this.own ? [cross] : []),
      { label: m.check, icon: mdiCheckCircleOutline, key: 'C', pressed: this.#isAsking, use: this.#check },
    ];
  }

  useKey(letter: string): boolean {
    const { rules, state } = this.board;
    const actions = new Map([
      ['m', this.#toggleCheckpoint],
      ['b', this.#goBack],
      ['c', this.#check],
      ['x', this.own && this.#toggleCrossing],
    ]);
    const action = rules.canGoWrong(state.puzzle) ? actions.get(letter) : undefined;
    action?.();
    return action !== undefined;
  }

  crossAt(point: Point): void {
    this.own?.crosses.toggleAt(point);
  }

  crossBetween(from: number, to: number): boolean {
    this.#putDown();
    this.own?.crosses.toggleBetween(from, to);
    return this.own !== undefined;
  }

  /** A stroke in hand is not yet part of the position. */
  #putDown(): void {
    this.board.input.cancel();
  }

  #say(words: Message | undefined): void {
    this.#note = words && { marks: this.board.state.marks, words };
    if (words) this.board.context.announce(words);
    this.board.context.refresh();
  }

  readonly #toggleCheckpoint = (): void => {
    this.#putDown();
    this.#say(this.#checkpoints.toggle());
  };

  readonly #goBack = (): void => {
    this.#putDown();
    this.#say(this.#checkpoints.goBack());
  };

  /** The tools stay open meanwhile, so that the mode is in sight. */
  readonly #toggleCrossing = (): void => {
    this.#putDown();
    this.#crossing = !this.#crossing;
    this.open ||= this.#crossing;
    this.#say(this.#crossing ? m.crossing : undefined);
  };

  /** The first use names the cost, and the second pays it. To hear the same answer again is free. */
  readonly #check = (): void => {
    const { board } = this;
    this.#putDown();
    if (this.#checking) return;
    if (this.#verdict?.marks === board.state.marks) return this.#say(this.#verdict.words);
    if (!this.#isAsking) return this.#say(board.state.trial ? TRIAL_COST : m.checkCost);
    this.#checking = true;
    void this.#answer()
      .catch((error: GameError) => board.context.warn(error))
      .finally(() => (this.#checking = false));
  };

  async #answer(): Promise<void> {
    const { context, hints } = this.board;
    const { marks } = context.state;
    const stillHolds = (): boolean => context.state.marks === marks;
    // The page is asked first, so that what it hears does not depend on the answer.
    if (!(await context.requestHint('check')) || !stillHolds()) return this.#say(undefined);
    const { rule, doubtful } = await hints.find(marks);
    if (!stillHolds() || !(doubtful || context.play('check'))) return;
    this.#verdict = { marks, words: doubtful ? m.unsure : rule === 'mistake' ? m.wrong : m.right };
    this.#say(this.#verdict.words);
  }
}
