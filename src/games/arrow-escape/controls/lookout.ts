import type { Lookout } from '../../../board/contract.ts';
import type { PlayedBoard } from '../../../board/played-board.ts';
import { clamp, type Point } from '../../../core/maths.ts';
import { columnOf, rowOf } from '../../../logic/grid.ts';
import type { Marks, Move } from '../../../logic/marks.ts';
import type { Size } from '../../../render/camera.ts';
import { headOf, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';

// In CSS pixels.
/** A cell whose centre is nearer than this to the field's edge is easily missed. */
const RIM = 8;
/** The side of the corner that the zoom-out button takes. */
const BUTTON = 52;
/** What is left round an arrow and its blocker when both are brought into view. */
const ROOM = BUTTON + 4;

/** Keeps a zoomed board fair: it says what a tap will do, and lets no bump count that could not be seen coming. */
export class ArrowLookout implements Lookout {
  /** The position in which the last bump was spared. */
  #spared: { marks: Marks; moves: number } | undefined;

  constructor(
    private readonly board: PlayedBoard<Puzzle>,
    private readonly byFinger: () => boolean,
  ) {}

  caption(): string | undefined {
    const { zoom, state, context } = this.board;
    const { marks, moves, hearts } = state;
    if (!context.playing) return undefined;
    if (this.#spared?.marks === marks && this.#spared.moves === moves)
      return `Blocked out of sight, so ${hearts ? 'no heart is lost' : 'it does not count'}`;
    if (zoom.tooSmallToTap && this.byFinger())
      return moves ? `${this.board.face.caption()}. Tap to zoom in` : 'Tap to zoom in, then tap an arrow';
    return zoom.zoom > 1 && moves === 0 ? 'Tap an arrow, or drag to look around' : undefined;
  }

  spares(move: Move): boolean {
    const { board } = this;
    const { puzzle, marks, moves } = board.state;
    const { field } = board.zoom.lens;
    const [[arrow]] = move;
    const obstacle = obstacleOf(puzzle, ownersOf(puzzle, marks), arrow);
    if (!obstacle || !field || this.#isInSight(this.#centreOf(obstacle.cell), field)) return false;
    this.#spared = { marks, moves };
    this.#frame(this.#centreOf(headOf(puzzle.arrows[arrow])), this.#centreOf(obstacle.cell), field);
    // The arrow bumps as any other does, but the rules never hear of it.
    board.cue({ type: 'blocked', move });
    return true;
  }

  #centreOf(cell: number): Point {
    const { puzzle } = this.board.state;
    return { x: columnOf(puzzle, cell) + 0.5, y: rowOf(puzzle, cell) + 0.5 };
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
  #frame(a: Point, b: Point, field: Size): void {
    const { zoom } = this.board;
    const [width, height] = [field.width, field.height].map((side) => Math.max(side - 2 * ROOM, side / 2));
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
