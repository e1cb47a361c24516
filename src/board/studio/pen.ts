import { distance, mix, type Point } from '../../core/maths.ts';
import { cellCount } from '../../logic/grid.ts';
import { cellAtPoint, centreOf, headingToward, type Shape, tilingOf } from '../../logic/shape.ts';
import { NONE } from '../../logic/topology.ts';
import { cursorMoveOf } from '../controls/cursor-keys.ts';
import { boxOf } from './paths/sketch.ts';
import type { Side, Stroke, StudioTool } from './types.ts';
import type { Workspace } from './workspace.ts';

/** A fast drag is followed in steps of this length, so that it skips no cell. */
const STEP = 0.05;
/** A drag takes a side if it passes this near to its middle. */
const SIDE_REACH = 0.24;

/** Turns a pointer or the keys into strokes of the chosen tool. Points are in world units. */
export class Pen {
  variant = 0;
  /** Where the keys point, and where the last stroke ended. */
  cursor: number | undefined;
  /** The sketch as the drag in progress would leave it. */
  preview: Shape | undefined;
  #previous: number | undefined;
  #drag: { cells: number[]; sides: Side[]; tapped: Side; last: Point } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly tool: () => StudioTool<Shape>,
  ) {}

  /** For when cells no longer mean what they did. */
  reset(): void {
    this.cancel();
    this.cursor = this.#previous = undefined;
  }

  press(point: Point): void {
    const cell = this.#cellNear(point);
    if (cell === undefined) return;
    this.#drag = { cells: [cell], sides: [], tapped: this.#sideNear(cell, point), last: point };
    this.drag(point);
  }

  drag(point: Point): void {
    const drag = this.#drag;
    if (!drag) return;
    const { sketch } = this.workspace;
    const { cells, sides, last } = drag;
    const steps = Math.ceil(distance(last, point) / STEP);
    for (let step = 1; step <= steps; step++) {
      const at = { x: mix(last.x, point.x, step / steps), y: mix(last.y, point.y, step / steps) };
      const cell = this.#cellNear(at);
      if (cell === undefined) continue;
      if (cell !== cells.at(-1)) cells.push(cell);
      const centre = centreOf(sketch, cell);
      const { x, y, direction } = headingToward(sketch, centre, at);
      if (distance(at, { x: centre.x + x / 2, y: centre.y + y / 2 }) < SIDE_REACH)
        sides.push({ cell, direction });
    }
    drag.last = point;
    this.preview = this.tool().apply(sketch, this.#stroke(cells, sides.length > 0 ? sides : [drag.tapped]));
  }

  release(): void {
    if (this.#drag) this.#commit(this.preview!, this.#drag.cells.at(-1)!);
    this.cancel();
  }

  cancel(): void {
    this.#drag = this.preview = undefined;
  }

  /** Returns false for a key that is not the pen's. */
  useKey({ code, shiftKey }: Pick<KeyboardEvent, 'code' | 'shiftKey'>): boolean {
    const { game, sketch } = this.workspace;
    const from = Math.min(this.cursor ?? 0, cellCount(sketch) - 1);
    const move = cursorMoveOf(sketch, code);
    if (['Enter', 'NumpadEnter', 'Space'].includes(code)) {
      this.#commit(this.tool().apply(sketch, this.#stroke([from], [])), from);
    } else if (code === 'Delete' || code === 'Backspace') {
      const sides = tilingOf(sketch).headings.map(({ direction }) => ({ cell: from, direction }));
      this.#commit(game.erase(sketch, this.#stroke([from], sides)), from);
    } else if (move) {
      const to = this.cursor === undefined ? from : (move(from) ?? from);
      const direction = boxOf(sketch).directionBetween(from, to);
      this.cursor = to;
      if (shiftKey && direction !== NONE)
        this.#commit(this.tool().apply(sketch, this.#stroke([from, to], [{ cell: from, direction }])), to);
    } else return false;
    return true;
  }

  #stroke(cells: number[], sides: Side[]): Stroke {
    return { cells, sides, previous: this.#previous, variant: this.variant };
  }

  #commit(sketch: Shape, end: number): void {
    this.workspace.change(sketch);
    this.cursor = this.#previous = end;
  }

  /** A point just outside the board counts, so that a wall can be put on its edge. */
  #cellNear(point: Point): number | undefined {
    const { sketch } = this.workspace;
    const nearby = tilingOf(sketch).headings.map(({ x, y }) => ({
      x: point.x + 0.3 * x,
      y: point.y + 0.3 * y,
    }));
    return [point, ...nearby].map((at) => cellAtPoint(sketch, at)).find((cell) => cell !== undefined);
  }

  #sideNear(cell: number, point: Point): Side {
    const { sketch } = this.workspace;
    return { cell, direction: headingToward(sketch, centreOf(sketch, cell), point).direction };
  }
}
