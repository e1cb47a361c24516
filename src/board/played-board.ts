import type { GameError } from '../core/errors.ts';
import type { GameContext } from '../element/presentation.ts';
import { columnOf, type Grid, nameCell, rowOf } from '../logic/grid.ts';
import type { Hint, Move } from '../logic/marks.ts';
import type { Board, BoardFace, Lookout } from './contract.ts';
import type { BoardEvent, BoardInput, BoardState } from './rules/state.ts';
import type { Thinker } from './thinker.ts';
import { Zoom } from './zoom.ts';

export type BoardContext<Puzzle extends Grid> = GameContext<BoardState<Puzzle>, BoardInput, BoardEvent>;

/** What a player has on a board besides the position: a cursor, a zoom and a hint. */
export class PlayedBoard<Puzzle extends Grid> implements Board<Puzzle> {
  hint: Hint | undefined;
  cursor: number | undefined;
  /** Where the cursor comes back. */
  lastCursor = 0;
  lookout: Lookout | undefined;
  readonly zoom = new Zoom();
  readonly face: BoardFace<Puzzle>;
  #hinting: Promise<void> | undefined;

  constructor(
    readonly context: BoardContext<Puzzle>,
    private readonly thinker: () => Thinker<Puzzle>,
    face: (board: Board<Puzzle>) => BoardFace<Puzzle>,
  ) {
    this.face = face(this);
  }

  get state(): BoardState<Puzzle> {
    return this.context.state;
  }

  get teaching(): boolean {
    return this.context.playing && !this.context.settings.taught;
  }

  solve(): Promise<unknown> {
    return this.thinker().ask('solve', this.state.puzzle);
  }

  reset(state: BoardState<Puzzle>): void {
    this.hint = this.cursor = undefined;
    this.lastCursor = 0;
    this.zoom.reset(state.puzzle);
  }

  react({ type }: BoardEvent): void {
    const { context } = this;
    if (type === 'move' || type === 'undo' || type === 'redo') this.hint = undefined;
    if (type === 'move') context.finishTutorial();
    if (type === 'undo' || type === 'redo') this.announce(`After ${type}: ${this.face.caption()}`);
    if (type === 'join') context.vibrate(10);
    if (type === 'blocked') context.vibrate(60);
    if (type === 'solved') {
      context.vibrate([20, 60, 20, 60, 40]);
      this.cursor = undefined;
      this.zoom.showAll();
    }
  }

  play(move: Move): boolean {
    return !this.lookout?.spares(move) && this.context.play(move);
  }

  cue(event: BoardEvent): void {
    this.context.cue(event);
  }

  announce(text: string): void {
    this.context.announce(text);
  }

  refresh(): void {
    this.context.refresh();
  }

  undo(): boolean {
    return this.#playAlone('undo');
  }

  redo(): boolean {
    return this.#playAlone('redo');
  }

  moveCursor(cell: number): void {
    this.cursor = this.lastCursor = cell;
    this.reveal(cell);
    this.announce(`${nameCell(this.state.puzzle, cell)}: ${this.face.labels()[cell]}`);
  }

  reveal(cell: number): void {
    const { puzzle } = this.state;
    this.zoom.reveal({ x: columnOf(puzzle, cell) + 0.5, y: rowOf(puzzle, cell) + 0.5 });
  }

  /** Shows the next deduction, or plays the one on show. Calls that overlap take turns. */
  takeHint(): Promise<void> {
    const take = async (): Promise<void> => {
      if (!this.context.playing) return;
      if (this.hint) this.#playAlone(this.hint.move);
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
    // A stroke still in hand would hide the position that the hint is for.
    this.face.pen.cancel();
    const { puzzle, marks, generated } = this.state;
    // Each move makes new marks, so this tells whether the hint is still for the position on show.
    const stillHolds = (): boolean => this.state.marks === marks;
    const hint = await this.thinker().ask('hint', puzzle, marks, generated);
    if (!stillHolds() || !(await context.requestHint()) || !stillHolds() || !context.play('hint')) return;
    const { rule, sentence, focus, cells } = hint;
    this.hint = hint;
    this.reveal(focus);
    this.announce(`At ${nameCell(puzzle, focus)}: ${sentence}`);
    context.emitHint({ rule, sentence, focus, cells });
  }

  /** Drops whatever the pen holds first, since that was drawn on the position before. */
  #playAlone(input: BoardInput): boolean {
    this.face.pen.cancel();
    return this.context.play(input);
  }
}
