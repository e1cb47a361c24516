import type { Message } from '../core/catalogue.ts';
import { GameError } from '../core/errors.ts';
import type { Grid } from '../logic/grid.ts';
import { centreOf, extentOf, type Shape } from '../logic/shape.ts';
import type { Hint, Move } from '../logic/marks.ts';
import { nameCell } from '../logic/messages/cells.ts';
import { HintController } from './hint-controller.ts';
import { boardMessages as m } from './messages/play.ts';
import { type PackLook, PackLooks } from './pack-look.ts';
import type { BoardEvent, BoardInput, BoardState, PuzzleRules } from './rules/state.ts';
import type { Aids, Board, BoardContext, BoardUi, InputHandler, ZoomGuard } from './types.ts';
import { Zoom } from './view/zoom.ts';
import type { PuzzleWorkerClient } from './worker/client.ts';

/** Holds what the rules do not: the cursor, the zoom, the hint being shown and the aids. */
export class BoardController<Puzzle extends Grid = Grid> implements Board<Puzzle> {
  cursor: number | undefined;
  /** Where the cursor appears again after a pointer has hidden it. */
  lastCursor = 0;
  zoomGuard: ZoomGuard | undefined;
  aids: Aids | undefined;
  readonly zoom = new Zoom();
  readonly ui: BoardUi;
  readonly hints: HintController<Puzzle>;

  constructor(
    readonly context: BoardContext<Puzzle>,
    readonly rules: PuzzleRules<Puzzle>,
    private readonly worker: () => PuzzleWorkerClient,
    createUi: (board: Board<Puzzle>) => BoardUi,
    private readonly looks = new PackLooks(),
  ) {
    this.hints = new HintController(this, (marks) =>
      worker().call('hint', this.state.puzzle, marks, this.state.generated),
    );
    this.ui = createUi(this);
  }

  get state(): BoardState<Puzzle> {
    return this.context.state;
  }

  get hint(): Hint | undefined {
    return this.hints.shown;
  }

  get hintLeft(): Move {
    return this.hints.left;
  }

  get input(): InputHandler {
    return this.aids?.input ?? this.ui.input;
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
    this.hints.update(state);
    this.aids?.close();
    this.cursor = undefined;
    const { holes }: Shape = state.puzzle;
    this.lastCursor = 0;
    while (holes?.includes(this.lastCursor)) this.lastCursor++;
    this.zoom.reset(extentOf(state.puzzle));
  }

  react({ type }: BoardEvent): void {
    const { context } = this;
    if (type === 'move' || type === 'undo' || type === 'redo') this.hints.update();
    if (type === 'move') context.finishTutorial();
    if (type === 'undo') context.announce(m.afterUndo({ caption: this.ui.caption() }));
    if (type === 'redo') context.announce(m.afterRedo({ caption: this.ui.caption() }));
    if (type === 'join') context.vibrate(10);
    if (type === 'blocked') context.vibrate(60);
    if (type === 'solved') {
      context.vibrate([20, 60, 20, 60, 40]);
      this.aids?.close();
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

  /** A gesture in progress is dropped first, since it belongs to the old position. */
  #cancelAndPlay(input: BoardInput): boolean {
    this.ui.input.cancel();
    return this.context.play(input);
  }
}
