import { clamp, distance, mix, type Point } from '../../core/maths.ts';
import { centreOf, columnOf, type Grid, rowOf } from '../../logic/grid.ts';

/** A pointer leaves a cell this far from its centre: a little past the border, so that a tremor does nothing. */
export const LEAVE_DISTANCE = 0.62;
/** A jump is followed in strides this long, so that it passes through every cell on its way. */
const STRIDE = 0.2;

/** The neighbours of `from` that lie towards `to`, along the longer axis first. */
export function stepsToward(grid: Grid, from: number, to: number): number[] {
  const across = columnOf(grid, to) - columnOf(grid, from);
  const down = rowOf(grid, to) - rowOf(grid, from);
  const steps = [Math.sign(across), Math.sign(down) * grid.width];
  if (Math.abs(down) > Math.abs(across)) steps.reverse();
  return steps.filter(Boolean).map((step) => from + step);
}

/** A pressed pointer, and the cell that it counts as being in. Off the board it slides along the edge. */
export class DragTracker {
  /** It has left the cell where it landed, so it is no tap. */
  travelled = false;

  constructor(
    readonly grid: Grid,
    public point: Point,
    public cell: number,
  ) {}

  /** Returns the cells that it enters on the way, each a neighbour of the one before. */
  moveTo({ x, y }: Point): number[] {
    const { grid, point: from } = this;
    const to = (this.point = { x: clamp(x, 0, grid.width), y: clamp(y, 0, grid.height) });
    const strides = Math.ceil(distance(from, to) / STRIDE);
    const entered: number[] = [];
    for (let stride = 1; stride <= strides; stride++) {
      const centre = centreOf(grid, this.cell);
      const across = mix(from.x, to.x, stride / strides) - centre.x;
      const down = mix(from.y, to.y, stride / strides) - centre.y;
      if (Math.abs(across) > LEAVE_DISTANCE) entered.push((this.cell += Math.sign(across)));
      if (Math.abs(down) > LEAVE_DISTANCE) entered.push((this.cell += Math.sign(down) * grid.width));
    }
    this.travelled ||= entered.length > 0;
    return entered;
  }
}
