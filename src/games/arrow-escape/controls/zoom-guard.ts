import type { BoardController } from '../../../board/board-controller.ts';
import type { ZoomGuard } from '../../../board/types.ts';
import type { Message } from '../../../core/catalogue.ts';
import { clamp, type Point } from '../../../core/maths.ts';
import { centreOf } from '../../../logic/grid.ts';
import type { Marks, Move } from '../../../logic/marks.ts';
import type { Size } from '../../../render/camera.ts';
import { zoomMessages as m } from '../messages/zoom.ts';
import { headOf, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';

// In CSS pixels.
/** A cell whose centre is nearer than this to the field's edge is easily missed. */
const RIM = 8;
/** The side of the corner that the zoom-out button takes. */
const BUTTON = 52;
/** What is left round an arrow and its blocker when both are brought into view. */
const PADDING = BUTTON + 4;

/** Says what a tap on a large board will do, and forgives a bump whose blocker was off screen. */
export class ArrowZoomGuard implements ZoomGuard {
  /** The position in which a bump was last forgiven. */
  #intercepted: { marks: Marks; moves: number } | undefined;

  constructor(
    private readonly board: BoardController<Puzzle>,
    private readonly byFinger: () => boolean,
  ) {}

  caption(): Message | undefined {
    const { zoom, state, context } = this.board;
    const { marks, moves, hearts } = state;
    if (!context.playing) return undefined;
    if (this.#intercepted?.marks === marks && this.#intercepted.moves === moves)
      return hearts ? m.noHeartLost : m.notCounted;
    if (zoom.tooSmallToTap && this.byFinger())
      return moves ? m.zoomAgain({ caption: this.board.ui.caption() }) : m.zoomFirst;
    return zoom.zoom > 1 && moves === 0 ? m.tapOrDrag : undefined;
  }

  intercepts(move: Move): boolean {
    const { board } = this;
    const { puzzle, marks, moves } = board.state;
    const { field } = board.zoom.lens;
    const [[arrow]] = move;
    const obstacle = obstacleOf(puzzle, ownersOf(puzzle, marks), arrow);
    if (!obstacle || !field || this.#isInSight(centreOf(puzzle, obstacle.cell), field)) return false;
    this.#intercepted = { marks, moves };
    this.#showBoth(centreOf(puzzle, headOf(puzzle.arrows[arrow])), centreOf(puzzle, obstacle.cell), field);
    // The bump is shown, but not sent to the rules.
    board.context.cue({ type: 'blocked', move });
    return true;
  }

  #isInSight({ x, y }: Point, { width, height }: Size): boolean {
    const { zoom } = this.board;
    if (zoom.zoom === 1) return true;
    const left = width / 2 + (x - zoom.x) * zoom.cellSize;
    const top = height / 2 + (y - zoom.y) * zoom.cellSize;
    const underButton = left > width - BUTTON && top > height - BUTTON;
    return Math.min(left, top, width - left, height - top) >= RIM && !underButton;
  }

  /** Zooms out and pans no further than it must to show both points. */
  #showBoth(a: Point, b: Point, field: Size): void {
    const { zoom } = this.board;
    const [width, height] = [field.width, field.height].map((side) => Math.max(side - 2 * PADDING, side / 2));
    const fitting = Math.min(width / Math.abs(a.x - b.x), height / Math.abs(a.y - b.y));
    zoom.zoomBy(Math.min(1, fitting / zoom.cellSize), a);
    const shift = (axis: keyof Point, side: number): number => {
      const reach = side / 2 / zoom.cellSize;
      const [first, last] = [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
      return clamp(zoom[axis], last - reach, first + reach) - zoom[axis];
    };
    zoom.panBy(shift('x', width), shift('y', height));
  }
}
