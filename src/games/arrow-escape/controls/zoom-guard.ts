import type { BoardController } from '../../../board/board-controller.ts';
import type { ZoomGuard } from '../../../board/types.ts';
import type { ZoomView } from '../../../board/view/zoom.ts';
import type { Message } from '../../../core/catalogue.ts';
import { clamp, distance, type Point } from '../../../core/maths.ts';
import { centreOf } from '../../../logic/shape.ts';
import type { Marks, Move } from '../../../logic/marks.ts';
import type { Size } from '../../../render/camera.ts';
import { zoomMessages as m } from '../messages/zoom.ts';
import { headOf, laneOf, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';

// In CSS pixels.
/** A cell whose centre is nearer than this to the field's edge is easily missed. */
const RIM = 8;
/** The side of the corner that the zoom-out button takes. */
const BUTTON = 52;
/** What is left beside, and above and below, a lane that is brought into view. */
const PADDING = { x: 2 * RIM, y: BUTTON + RIM };
/** How far a finger may miss a held arrow whose cells are too small for it. */
const FINGER_REACH = 16;

const ZOOM_OUT_STEP = 0.95;

interface HeldMove {
  move: Move;
  /** The position in which it was held back. */
  marks: Marks;
  moves: number;
  /** The view in which it was picked, and the one that shows its lane. */
  before: ZoomView;
  after: ZoomView;
}

/**
 * Sends an arrow only while its whole lane is in view. Otherwise it shows the lane and plays nothing.
 * That depends on no other arrow, so a free arrow and a blocked one answer alike.
 */
export class ArrowZoomGuard implements ZoomGuard {
  #lastHeld: HeldMove | undefined;

  constructor(private readonly board: BoardController<Puzzle>) {}

  get held(): Move | undefined {
    return this.#current?.move;
  }

  caption(): Message | undefined {
    const { zoom, state, context, ui } = this.board;
    if (!context.playing) return undefined;
    if (this.held) return this.#prompt;
    if (zoom.tooSmallToTap && context.touchOnly)
      return state.moves ? m.zoomAgain({ caption: ui.caption() }) : m.zoomFirst;
    return zoom.zoom > 1 && state.moves === 0 ? m.tapOrDrag : undefined;
  }

  intercepts(move: Move, cell: number): boolean {
    const { zoom, state, context } = this.board;
    const { puzzle, marks, moves } = state;
    const { field } = zoom.lens;
    const [[index]] = move;
    const arrow = puzzle.arrows[index];
    const points = [cell, headOf(arrow), ...laneOf(puzzle, arrow)].map((each) => centreOf(puzzle, each));
    const before = this.held?.[0][0] === index ? this.#current!.before : undefined;
    // The lens is what the player sees, and it may still be on its way.
    if (field && !this.#showsAll(points, zoom.lens, field)) {
      const { view } = zoom;
      this.#bringIntoView(points, field);
      this.#lastHeld = { move, marks, moves, before: before ?? view, after: zoom.view };
      context.announce(this.#prompt);
      context.refresh();
      return true;
    }
    // Going back saves the tap that would zoom in again. A bump stays in view.
    if (before && zoom.tooSmallToTap && !obstacleOf(puzzle, ownersOf(puzzle, marks), index))
      Object.assign(zoom, before);
    return false;
  }

  cellNear(point: Point): number | undefined {
    const { zoom, state } = this.board;
    const cells = this.held && state.puzzle.arrows[this.held[0][0]];
    return cells?.find(
      (cell) => distance(centreOf(state.puzzle, cell), point) * zoom.cellSize <= FINGER_REACH,
    );
  }

  get #current(): HeldMove | undefined {
    const { state, zoom } = this.board;
    const last = this.#lastHeld;
    return last?.marks === state.marks && last.moves === state.moves && zoom.isAt(last.after)
      ? last
      : undefined;
  }

  get #prompt(): Message {
    return this.board.cursor === undefined ? m.tapAgain : m.pickAgain;
  }

  #showsAll(points: Point[], view: ZoomView, { width, height }: Size): boolean {
    const cellSize = this.board.zoom.lens.scale * view.zoom;
    const shows = ({ x, y }: Point): boolean => {
      const left = width / 2 + (x - view.x) * cellSize;
      const top = height / 2 + (y - view.y) * cellSize;
      const underButton = left > width - BUTTON && top > height - BUTTON;
      return Math.min(left, top, width - left, height - top) >= RIM && !underButton;
    };
    return view.zoom === 1 || points.every(shows);
  }

  /** Pans and zooms out no further than it must. The first point moves as little as it can. */
  #bringIntoView(points: Point[], field: Size): void {
    const { zoom } = this.board;
    const start = zoom.view;
    const shift = (axis: keyof Point, side: number): number => {
      const reach = Math.max(side / 2 - PADDING[axis], side / 4) / zoom.cellSize;
      const places = points.map((point) => point[axis]);
      return clamp(zoom[axis], Math.max(...places) - reach, Math.min(...places) + reach) - zoom[axis];
    };
    for (let factor = 1; !this.#showsAll(points, zoom, field); factor *= ZOOM_OUT_STEP) {
      Object.assign(zoom, start).zoomBy(factor, points[0]);
      zoom.panBy(shift('x', field.width), shift('y', field.height));
    }
  }
}
