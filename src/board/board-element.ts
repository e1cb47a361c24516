import type { CSSResultGroup } from 'lit';
import type { Origin } from '../core/game.ts';
import { GameElement } from '../element/game-element.ts';
import type { Presentation } from '../element/presentation.ts';
import type { Grid } from '../logic/grid.ts';
import { BoardView } from './art/board-view.ts';
import type { Board, BoardFace } from './contract.ts';
import { BoardControls } from './controls.ts';
import type { BoardHelp } from './deferred.ts';
import { boardHud, boardStyles } from './hud.ts';
import { type BoardContext, PlayedBoard } from './played-board.ts';
import { openingState } from './rules/opening.ts';
import type { BoardEvent, BoardInput, BoardLaws, BoardState } from './rules/state.ts';
import { type MindSource, Thinker } from './thinker.ts';

export interface BoardParts<Puzzle extends Grid> extends MindSource {
  laws: BoardLaws<Puzzle>;
  face: (board: Board<Puzzle>) => BoardFace<Puzzle>;
  loadHelp: () => Promise<BoardHelp<Puzzle>>;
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
  #board: PlayedBoard<Puzzle> | undefined;
  #upcoming: { level: number; puzzle: Promise<Puzzle> } | undefined;

  override connectedCallback(): void {
    // The worker loads while the element first renders.
    this.#thinker();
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

  /** Shows the next deduction, or plays the one on show. Resolves once it has. */
  async hint(): Promise<void> {
    await this.#inPlay()?.takeHint();
  }

  protected createPresentation(context: BoardContext<Puzzle>): Presentation<BoardState<Puzzle>, BoardEvent> {
    const { game, parts } = this;
    const board = (this.#board = new PlayedBoard(context, this.#thinker, parts.face));
    const view = new BoardView(board, board.face.painter, board.zoom);
    return {
      create: async (origin) => openingState(parts.laws, await this.#choose(origin), origin.setup),
      view,
      controls: new BoardControls(board, board.face.pen),
      hud: ({ time }) => boardHud(game, board, time),
      reset: (state) => board.reset(state),
      started: () => this.#prepareLevelAfter(context.setup.level),
      react: (event) => board.react(event),
      loadDeferred: async () => {
        const [{ boardExtras, Damage }, help] = await Promise.all([
          import('./deferred.ts'),
          parts.loadHelp(),
        ]);
        view.damage = new Damage();
        board.lookout = help.lookout?.(board);
        return boardExtras(help, parts.laws, this.#thinker(), (state) => game.rules.standing(state).stars);
      },
    };
  }

  readonly #thinker = (): Thinker<Puzzle> => Thinker.of(this.parts);

  #inPlay(): PlayedBoard<Puzzle> | undefined {
    if (this.status === 'idle' || this.status === 'paused') this.start();
    return this.status === 'playing' ? this.#board : undefined;
  }

  #choose(origin: Origin): Promise<Puzzle> {
    if (origin.board) return Promise.resolve(origin.board as Puzzle);
    const upcoming = this.#upcoming;
    const ask = (): Promise<Puzzle> => this.#thinker().ask('choose', origin);
    return upcoming && upcoming.level === origin.setup.level ? upcoming.puzzle.catch(ask) : ask();
  }

  #prepareLevelAfter(current: number | undefined): void {
    if (!current || this.#upcoming?.level === current + 1) return;
    const level = current + 1;
    const puzzle = this.#thinker().ask('choose', { setup: { mode: 'levels', level }, seed: '' });
    // If this fails, the level is asked for again when it is needed.
    puzzle.catch(() => {});
    this.#upcoming = { level, puzzle };
  }
}
