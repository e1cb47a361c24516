import { clamp, distance, mix, type Point } from '../../core/maths.ts';
import { boxCellOf, centreOf, extentOf, reachAlong, stepInBox } from '../../logic/shape.ts';
import type { Heading } from '../../logic/tiling.ts';
import type { Topology } from '../../logic/topology.ts';

/** A pointer leaves a cell this far from its centre: a little past the border, so that a tremor does nothing. */
export const LEAVE_DISTANCE = 0.62;
/** It must go further to take a warp, since a drag along the edge often strays over it. */
const WARP_DISTANCE = 0.85;
/** A jump is followed in strides this long, so that it passes through every cell on its way. */
const STRIDE = 0.2;

/** A pointer's passage between two neighbours of the box. */
export interface Crossing {
  from: number;
  to: number;
  throughWarp: boolean;
}

/** A pressed pointer, and the cell of the box that it counts as being in. Off the board it slides along the edge. */
export class DragTracker {
  /** It has left the cell where it landed, so it is no tap. */
  travelled = false;
  /** The warp that it has gone into. It counts as being at the far end until it comes back. */
  #warp: { entrance: number; heading: Heading } | undefined;

  constructor(
    private readonly topology: Topology,
    public point: Point,
    public cell: number,
  ) {}

  get isInWarp(): boolean {
    return this.#warp !== undefined;
  }

  moveTo(pointer: Point): Crossing[] {
    const crossings = this.#leaveWarp(pointer);
    if (!this.#warp) crossings.push(...this.#slideTo(pointer), ...this.#enterWarp(pointer));
    this.travelled ||= crossings.length > 0;
    return crossings;
  }

  #slideTo({ x, y }: Point): Crossing[] {
    const { shape, tiling } = this.topology;
    const { width, height } = extentOf(shape);
    const from = this.point;
    const to = (this.point = { x: clamp(x, 0, width), y: clamp(y, 0, height) });
    const strides = Math.ceil(distance(from, to) / STRIDE);
    const crossings: Crossing[] = [];
    for (let stride = 1; stride <= strides; stride++) {
      const point = { x: mix(from.x, to.x, stride / strides), y: mix(from.y, to.y, stride / strides) };
      // At a corner it can leave two cells in one stride.
      for (const _ of [1, 2]) {
        const reach = (heading: Heading): number => reachAlong(heading, centreOf(shape, this.cell), point);
        const [next] = tiling.headings
          .filter((heading) => reach(heading) > LEAVE_DISTANCE)
          .sort((a, b) => reach(b) - reach(a))
          .flatMap((heading) => stepInBox(shape, this.cell, heading) ?? []);
        if (next !== undefined) crossings.push(this.#cross(next, false));
      }
    }
    return crossings;
  }

  #enterWarp(pointer: Point): Crossing[] {
    const { topology, cell } = this;
    const { shape } = topology;
    for (const heading of topology.tiling.headings) {
      const { direction } = heading;
      const from = topology.facing(cell, direction);
      if (stepInBox(shape, cell, heading) !== undefined || !topology.isOpen(from, direction)) continue;
      if (reachAlong(heading, centreOf(shape, cell), pointer) <= WARP_DISTANCE) continue;
      this.#warp = { entrance: cell, heading };
      return [this.#cross(boxCellOf(shape, topology.next(from, direction)), true)];
    }
    return [];
  }

  #leaveWarp(pointer: Point): Crossing[] {
    if (!this.#warp) return [];
    const { entrance, heading } = this.#warp;
    if (reachAlong(heading, centreOf(this.topology.shape, entrance), pointer) > LEAVE_DISTANCE) return [];
    this.#warp = undefined;
    return [this.#cross(entrance, true)];
  }

  #cross(to: number, throughWarp: boolean): Crossing {
    const from = this.cell;
    this.cell = to;
    return { from, to, throughWarp };
  }
}
