import type { Controls, Pointer } from '../../element/presentation.ts';
import type { Shape } from '../../logic/shape.ts';
import type { BoardController } from '../board-controller.ts';
import { cursorMoveOf, HEXAGON_STICK } from './cursor-keys.ts';
import { Gestures } from './gestures.ts';

const ZOOM_KEYS: Record<string, number> = { '+': 1.4, '=': 1.4, '-': 1 / 1.4, '0': 0 };
const WHEEL_PIXELS_TO_DOUBLE = 300;

export class BoardControls implements Controls {
  readonly #gestures: Gestures;

  constructor(private readonly board: BoardController) {
    this.#gestures = new Gestures(board.ui.input, board.zoom);
  }

  get stickKeys(): string[] | undefined {
    return (this.board.state.puzzle as Shape).grid === 'hex' ? HEXAGON_STICK : undefined;
  }

  press(pointer: Pointer): void {
    this.board.cursor = undefined;
    this.#gestures.input = this.board.input;
    this.#gestures.press(pointer);
    this.board.context.refresh();
  }

  drag(pointer: Pointer): void {
    this.#gestures.drag(pointer);
    this.board.context.refresh();
  }

  release(pointer: Pointer): void {
    this.#gestures.release(pointer);
    this.board.context.refresh();
  }

  secondaryPress(pointer: Pointer): void {
    this.board.aids?.crossAt(pointer);
  }

  hover(pointer: Pointer): void {
    this.board.ui.input.hover?.(pointer.inField ? pointer : undefined);
  }

  wheel(pointer: Pointer, amount: number): void {
    // The cursor may leave the view. The next key brings it back, and plays nothing.
    this.board.cursor = undefined;
    this.board.zoom.zoomBy(2 ** (-amount / WHEEL_PIXELS_TO_DOUBLE), pointer);
    this.board.zoom.settle();
    this.board.context.refresh();
  }

  keyDown({ code, key, repeat, shiftKey }: KeyboardEvent): boolean {
    const { board } = this;
    const { input } = board;
    const letter = key.toLowerCase();
    const move = cursorMoveOf(board.state.puzzle, code);
    if (move) this.#step(move, shiftKey);
    else if (key in ZOOM_KEYS) this.#zoom(ZOOM_KEYS[key]);
    else if (letter === 'z') board.undo();
    else if (letter === 'y') board.redo();
    else if (repeat) return key === ' ';
    else if (letter === 'h') void board.hints.take();
    else if (key === ' ' || key === 'Enter') this.#atCursor((cell) => input.pick(cell));
    else if (key === 'Backspace' || key === 'Delete') this.#atCursor((cell) => input.erase?.(cell));
    else if (key === 'Escape' ? !input.cancel() : !board.aids?.useKey(letter)) return false;
    board.context.refresh();
    return true;
  }

  shortcut({ key, shiftKey }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    if (letter !== 'z' && letter !== 'y') return false;
    if (letter === 'y' || shiftKey) this.board.redo();
    else this.board.undo();
    return true;
  }

  cancel(): void {
    this.#gestures.cancel();
    this.board.input.cancel();
  }

  #zoom(factor: number): void {
    this.board.zoom.zoomBy(factor);
    if (this.board.cursor !== undefined) this.board.reveal(this.board.cursor);
  }

  /** The first key only shows the cursor, so that nothing is played unseen. */
  #atCursor(act: (cell: number) => void): void {
    const { board } = this;
    if (board.cursor === undefined) board.moveCursor(board.lastCursor);
    else act(board.cursor);
  }

  #step(move: (from: number) => number | undefined, crosses: boolean): void {
    const { board } = this;
    this.#atCursor((from) => {
      const to = move(from);
      if (to === undefined || (crosses && board.aids?.crossBetween(from, to))) return;
      if (board.input.step?.(from, to) ?? true) board.moveCursor(to);
    });
  }
}
