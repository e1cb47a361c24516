import type { CSSResultGroup } from 'lit';
import type { Origin, Setup } from '../core/game.ts';
import { setupAfter } from '../core/setup.ts';
import { GameElement } from '../element/game-element.ts';
import type { Presentation } from '../element/presentation.ts';
import type { Grid } from '../logic/grid.ts';
import type { DrawPuzzle } from '../logic/picture/picture.ts';
import type { Order } from '../logic/puzzle.ts';
import { BoardController } from './board-controller.ts';
import { BoardControls } from './controls/controls.ts';
import type { BoardHelp } from './deferred.ts';
import { boardLoaders } from './looks/boards/loaders.ts';
import { type PackLookLoaders, PackLooks } from './pack-look.ts';
import { type Deal, initialState } from './rules/initial-state.ts';
import { orderOf } from './rules/orders.ts';
import type { BoardEvent, BoardInput, BoardState, PuzzleRules } from './rules/state.ts';
import { TrialPacer } from './trial-pacer.ts';
import type { Board, BoardContext, BoardUi } from './types.ts';
import { boardHud, boardStyles } from './view/hud.ts';
import { BoardView } from './view/view.ts';
import { PuzzleWorkerClient, type WorkerScript } from './worker/client.ts';

export interface BoardParts<Puzzle extends Grid> extends WorkerScript {
  puzzleRules: PuzzleRules<Puzzle>;
  createUi: (board: Board<Puzzle>) => BoardUi;
  loadHelp: () => Promise<BoardHelp<Puzzle>>;
  loadPicture: () => Promise<{ drawPuzzle: DrawPuzzle<Puzzle> }>;
  packLooks?: PackLookLoaders;
}

/**
 * The element of a logic game. Its three methods start the game if it is idle or paused.
 *
 * @fires game-hint - The deduction behind a hint.
 */
export abstract class BoardElement<Puzzle extends Grid> extends GameElement<
  BoardState<Puzzle>,
  BoardInput,
  BoardEvent
> {
  static override styles: CSSResultGroup = [GameElement.styles, boardStyles];

  protected abstract readonly parts: BoardParts<Puzzle>;
  #board: BoardController<Puzzle> | undefined;
  #upcoming: { key: string; puzzle: Promise<Grid> } | undefined;

  override connectedCallback(): void {
    // The worker loads while the element first renders.
    this.#worker();
    super.connectedCallback();
  }

  /** Returns false if there is nothing to undo. */
  undo(): boolean {
    return this.#inPlay()?.undo() ?? false;
  }

  /** Returns false if there is nothing to redo. */
  redo(): boolean {
    return this.#inPlay()?.redo() ?? false;
  }

  /** Shows the next deduction, or plays the one being shown. Resolves once it has. */
  async hint(): Promise<void> {
    await this.#inPlay()?.hints.take();
  }

  protected createPresentation(context: BoardContext<Puzzle>): Presentation<BoardState<Puzzle>, BoardEvent> {
    const { puzzleRules, createUi, loadHelp, packLooks } = this.parts;
    const board = (this.#board = new BoardController(
      context,
      puzzleRules,
      this.#worker,
      createUi,
      new PackLooks(this.game.modes, packLooks),
    ));
    const view = new BoardView(board, board.ui.painter, board.zoom);
    const pacer = new TrialPacer(board);
    return {
      create: async (origin) =>
        initialState(puzzleRules, (await this.#choose(origin)) as Deal<Puzzle>, origin.setup),
      prepare: (state, { mode }) => board.prepare(state, mode),
      view,
      looks: { boardStyle: boardLoaders, ...board.ui.looks },
      controls: new BoardControls(board),
      hud: (figures) => boardHud(this.game, board, figures),
      reset: (state) => board.reset(state),
      started: () => {
        this.#prepareLevelAfter(context.setup);
        pacer.schedule();
        // If this fails, the Hint button tries again, and says why.
        if (context.playing) board.hints.recall().catch(() => {});
      },
      react(event) {
        board.react(event);
        pacer.react(event);
      },
      loadPrinter: async () => {
        const [{ svgElement }, { drawPuzzle }] = await Promise.all([
          import('./print/svg-element.ts'),
          this.parts.loadPicture(),
        ]);
        return () => svgElement(drawPuzzle(board.state.puzzle));
      },
      loadDeferred: async () => {
        const [deferred, help] = await Promise.all([import('./deferred.ts'), loadHelp()]);
        view.dirtyRect = new deferred.DirtyRectTracker();
        board.zoomGuard = help.zoomGuard?.(board);
        board.aids ??= new deferred.BoardAids(board, help.aids?.(board));
        context.refresh();
        return deferred.deferredParts(help, puzzleRules, this.#worker(), board, this.game.tag);
      },
    };
  }

  readonly #worker = (): PuzzleWorkerClient => PuzzleWorkerClient.of(this.parts);

  #inPlay(): BoardController<Puzzle> | undefined {
    if (this.status === 'idle' || this.status === 'paused') this.start();
    return this.status === 'playing' ? this.#board : undefined;
  }

  #choose(origin: Origin): Promise<Deal<Grid>> {
    if (origin.board) return Promise.resolve(origin.board as Deal<Grid>);
    const order = orderOf(this.game, origin);
    if (!order) return this.#worker().call('parse', origin.setup.puzzle!);
    if (Array.isArray(order)) return Promise.all(order.map((each) => this.#worker().call('generate', each)));
    const generate = (): Promise<Grid> => this.#worker().call('generate', order);
    const upcoming = this.#upcoming;
    return upcoming?.key === JSON.stringify(order) ? upcoming.puzzle.catch(generate) : generate();
  }

  #prepareLevelAfter(current: Setup): void {
    const setup = setupAfter(this.game, current, 'won');
    if (setup === current) return;
    const order = orderOf(this.game, { setup, seed: '' }) as Order;
    const key = JSON.stringify(order);
    if (this.#upcoming?.key === key) return;
    const puzzle = this.#worker().call('generate', order);
    // If this fails, the level is asked for again when it is needed.
    puzzle.catch(() => {});
    this.#upcoming = { key, puzzle };
  }
}
