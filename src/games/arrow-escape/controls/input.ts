import type { Board, InputHandler } from '../../../board/types.ts';
import type { Point } from '../../../core/maths.ts';
import { cellAt } from '../../../logic/grid.ts';
import { GONE, type Move } from '../../../logic/marks.ts';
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
    const { cursor, zoomGuard } = this.board;
    if (cursor !== undefined) return this.#arrowOn(cursor);
    return this.#pressed === NONE ? (zoomGuard?.held?.[0][0] ?? this.#hovered) : this.#pressed;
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
    if (this.#pressed !== NONE) this.pick(this.#cellAt(point));
  }

  hover(point: Point | undefined): void {
    const before = this.#hovered;
    this.#hovered = point ? this.#arrowAt(point) : NONE;
    if (this.#hovered !== before) this.board.context.refresh();
  }

  isSameTarget(a: Point, b: Point): boolean {
    return this.#arrowAt(a) !== NONE && this.#arrowAt(a) === this.#arrowAt(b);
  }

  tapNear(point: Point): boolean {
    const cell = this.board.zoomGuard?.cellNear(point);
    if (cell !== undefined) this.pick(cell);
    return cell !== undefined;
  }

  cancel(): boolean {
    const held = this.#pressed !== NONE;
    this.#pressed = this.#hovered = NONE;
    return held;
  }

  pick(cell: number): void {
    const { board } = this;
    const { puzzle, marks } = board.state;
    const arrow = this.#arrowOn(cell);
    const move: Move = [[arrow, GONE]];
    this.cancel();
    if (arrow === NONE || board.zoomGuard?.intercepts(move, cell)) return;
    const obstacle = obstacleOf(puzzle, ownersOf(puzzle, marks), arrow);
    // This comes first, so that what the arrow sets off is announced in its place.
    if (!obstacle && board.context.playing) board.context.announce(m.arrowOut({ number: arrow + 1 }));
    if (!board.play(move)) return board.context.cue({ type: 'refuse', cell });
    if (!obstacle) return;
    const { hearts, mistakes } = board.state;
    const blocked = hearts ? m.blockedWithHearts : m.blockedAt;
    board.context.announce(blocked({ cell: nameCell(puzzle, obstacle.cell), hearts: hearts - mistakes }));
  }

  #cellAt({ x, y }: Point): number {
    return cellAt(this.board.state.puzzle, Math.floor(x), Math.floor(y)) ?? NONE;
  }

  #arrowAt(point: Point): number {
    return this.#arrowOn(this.#cellAt(point));
  }

  #arrowOn(cell: number): number {
    const { puzzle, marks } = this.board.state;
    return puzzle.arrows.findIndex((arrow, index) => !marks[index] && arrow.includes(cell));
  }
}
