import type { Message } from '../core/catalogue.ts';
import { GameError } from '../core/errors.ts';
import type { Grid } from '../logic/grid.ts';
import { centreOf, extentOf } from '../logic/shape.ts';
import type { Hint, Move } from '../logic/marks.ts';
import { nameCell } from '../logic/messages/cells.ts';
import { boardMessages as m } from './messages/play.ts';
import { type PackLook, PackLooks } from './pack-look.ts';
import type { BoardEvent, BoardInput, BoardState } from './rules/state.ts';
import type { Board, BoardContext, BoardUi, ZoomGuard } from './types.ts';
import { Zoom } from './view/zoom.ts';
import type { PuzzleWorkerClient } from './worker/client.ts';

/** Holds what the rules do not: the cursor, the zoom and the hint being shown. */
export class BoardController<Puzzle extends Grid = Grid> implements Board<Puzzle> {
  hint: Hint | undefined;
  cursor: number | undefined;
  /** Where the cursor appears again after a pointer has hidden it. */
  lastCursor = 0;
  zoomGuard: ZoomGuard | undefined;
  readonly zoom = new Zoom();
  readonly ui: BoardUi;
  #hinting: Promise<void> | undefined;

  constructor(
    readonly context: BoardContext<Puzzle>,
    private readonly worker: () => PuzzleWorkerClient,
    createUi: (board: Board<Puzzle>) => BoardUi,
    private readonly looks = new PackLooks(),
  ) {
    this.ui = createUi(this);
  }

  get state(): BoardState<Puzzle> {
    return this.context.state;
  }

  get showsTutorial(): boolean {
    return this.context.playing && !this.context.settings.taught;
  }

  get look(): PackLook | undefined {
    return this.looks.of(this.context.setup.mode);
  }

  /** What this level teaches, if it is one of a pack's first. */
  get lesson(): Message | undefined {
    return this.state.solved ? undefined : this.look?.lessons[(this.context.setup.level ?? 0) - 1];
  }

  /** Loads the look and the art that a run needs. Returns a promise only if there is something to wait for. */
  prepare(state: BoardState<Puzzle>, mode: string): Promise<void> | undefined {
    const loads = [this.looks.load(mode), this.ui.prepare?.(state)].filter((load) => load !== undefined);
    if (loads.length === 0) return undefined;
    return Promise.all(loads).then(
      () => {},
      () => {
        throw new GameError('load-failed', m.loadFailed);
      },
    );
  }

  solve(): Promise<unknown> {
    return this.worker().call('solve', this.state.puzzle);
  }

  reset(state: BoardState<Puzzle>): void {
    this.hint = this.cursor = undefined;
    this.lastCursor = 0;
    this.zoom.reset(extentOf(state.puzzle));
  }

  react({ type }: BoardEvent): void {
    const { context } = this;
    if (type === 'move' || type === 'undo' || type === 'redo') this.hint = undefined;
    if (type === 'move') context.finishTutorial();
    if (type === 'undo') context.announce(m.afterUndo({ caption: this.ui.caption() }));
    if (type === 'redo') context.announce(m.afterRedo({ caption: this.ui.caption() }));
    if (type === 'join') context.vibrate(10);
    if (type === 'blocked') context.vibrate(60);
    if (type === 'solved') {
      context.vibrate([20, 60, 20, 60, 40]);
      this.cursor = undefined;
      this.zoom.showAll();
    }
  }

  play(move: Move): boolean {
    return this.context.play(move);
  }

  undo(): boolean {
    return this.#cancelAndPlay('undo');
  }

  redo(): boolean {
    return this.#cancelAndPlay('redo');
  }

  moveCursor(cell: number): void {
    this.cursor = this.lastCursor = cell;
    this.reveal(cell);
    const contents = this.ui.labels()[cell];
    this.context.announce(m.cursorAt({ cell: nameCell(this.state.puzzle, cell), contents }));
  }

  reveal(cell: number): void {
    this.zoom.reveal(centreOf(this.state.puzzle, cell));
  }

  /** Shows the next deduction, or plays the one being shown. Overlapping calls are queued. */
  takeHint(): Promise<void> {
    const take = async (): Promise<void> => {
      if (!this.context.playing) return;
      if (this.hint) this.#cancelAndPlay(this.hint.move);
      else await this.#showHint();
    };
    const turn = (this.#hinting?.then(take) ?? take())
      .catch((error: GameError) => this.context.warn(error))
      .finally(() => {
        if (this.#hinting === turn) this.#hinting = undefined;
      });
    return (this.#hinting = turn);
  }

  async #showHint(): Promise<void> {
    const { context } = this;
    // An unfinished stroke would hide the position that the hint is for.
    this.ui.input.cancel();
    const { puzzle, marks, generated } = this.state;
    // Each move makes new marks, so this tells whether the hint is still for the current position.
    const stillHolds = (): boolean => this.state.marks === marks;
    const hint = await this.worker().call('hint', puzzle, marks, generated);
    if (!stillHolds() || !(await context.requestHint()) || !stillHolds() || !context.play('hint')) return;
    const { rule, sentence, focus, cells } = hint;
    this.hint = hint;
    this.reveal(focus);
    context.announce(m.hintAt({ cell: nameCell(puzzle, focus), sentence }));
    context.emitHint({ rule, sentence, focus, cells });
  }

  /** A gesture in progress is dropped first, since it belongs to the old position. */
  #cancelAndPlay(input: BoardInput): boolean {
    this.ui.input.cancel();
    return this.context.play(input);
  }
}
