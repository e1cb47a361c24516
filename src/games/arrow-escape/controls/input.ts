import type { Board, InputHandler } from '../../../board/types.ts';
import type { Point } from '../../../core/maths.ts';
import { cellAt } from '../../../logic/grid.ts';
import { GONE } from '../../../logic/marks.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import { playMessages as m } from '../messages/play.ts';
import { headOf, NONE, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';

/** An arrow is sent on release, and only if the pointer never left it. */
export class ArrowInput implements InputHandler {
  readonly tapsOnly = true;
  #pressed = NONE;
  #hovered = NONE;

  constructor(private readonly board: Board<Puzzle>) {}

  /** The arrow that is about to be sent, or `NONE`. */
  get target(): number {
    const { cursor } = this.board;
    return cursor === undefined ? Math.max(this.#pressed, this.#hovered) : this.#arrowOn(cursor);
  }

  press(point: Point): void {
    const { board } = this;
    this.#hovered = NONE;
    this.#pressed = this.#arrowAt(point);
    if (this.#pressed !== NONE)
      board.context.cue({ type: 'press', cell: headOf(board.state.puzzle.arrows[this.#pressed]) });
  }

  drag(point: Point): void {
    if (this.#arrowAt(point) !== this.#pressed) this.cancel();
  }

  release(point: Point): void {
    this.drag(point);
    this.#send(this.#pressed);
  }

  hover(point: Point): void {
    const before = this.#hovered;
    this.#hovered = this.#arrowAt(point);
    if (this.#hovered !== before) this.board.context.refresh();
  }

  pick(cell: number): void {
    this.#send(this.#arrowOn(cell));
  }

  cancel(): boolean {
    const held = this.#pressed !== NONE;
    this.#pressed = this.#hovered = NONE;
    return held;
  }

  #send(arrow: number): void {
    const { board } = this;
    const { puzzle, marks } = board.state;
    this.cancel();
    if (arrow === NONE) return;
    const obstacle = obstacleOf(puzzle, ownersOf(puzzle, marks), arrow);
    const counts = board.play([[arrow, GONE]]);
    if (!obstacle) return board.context.announce(m.arrowOut({ number: arrow + 1 }));
    const { hearts, mistakes } = board.state;
    const blocked = !counts ? m.blockedUncounted : hearts ? m.blockedWithHearts : m.blockedAt;
    board.context.announce(blocked({ cell: nameCell(puzzle, obstacle.cell), hearts: hearts - mistakes }));
  }

  #arrowAt({ x, y }: Point): number {
    return this.#arrowOn(cellAt(this.board.state.puzzle, Math.floor(x), Math.floor(y)) ?? NONE);
  }

  #arrowOn(cell: number): number {
    const { puzzle, marks } = this.board.state;
    return puzzle.arrows.findIndex((arrow, index) => !marks[index] && arrow.includes(cell));
  }
}
