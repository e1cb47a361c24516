import { clamp, distance, mix, type Point } from '../../core/maths.ts';
import { centreOf, extentOf, reachAlong, stepInBox } from '../../logic/shape.ts';
import type { Heading } from '../../logic/tiling.ts';
import type { Topology } from '../../logic/topology.ts';
import { type Warp, warpFrom } from '../../logic/warps.ts';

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
  #warp: Warp | undefined;
  /** Not confined to the board, as `point` is. */
  #pointer: Point;
  /** Where it last was on the board, or came level with its cell. A move into a gate is measured from there. */
  #runUp: Point;

  constructor(
    private readonly topology: Topology,
    public point: Point,
    public cell: number,
  ) {
    this.#pointer = this.#runUp = point;
  }

  get isInWarp(): boolean {
    return this.#warp !== undefined;
  }

  moveTo(pointer: Point): Crossing[] {
    const crossings = this.#leaveWarp(pointer);
    if (!this.#warp) {
      crossings.push(...this.#slideTo(pointer));
      if (crossings.length > 0) this.#runUp = this.#pointer;
      crossings.push(...this.#enterWarp(pointer));
      if (distance(pointer, this.point) <= LEAVE_DISTANCE - 0.5) this.#runUp = pointer;
    }
    this.#pointer = pointer;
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
    for (const heading of topology.tiling.headings) {
      if (reachAlong(heading, centreOf(topology.shape, cell), pointer) <= WARP_DISTANCE) continue;
      // A pointer that runs along the outside of the rim passes its gates by.
      const aside = Math.abs(reachAlong({ x: heading.y, y: heading.x }, this.#runUp, pointer));
      if (reachAlong(heading, this.#runUp, pointer) < Math.max(aside, WARP_DISTANCE - LEAVE_DISTANCE))
        continue;
      this.#warp = warpFrom(topology, cell, heading);
      if (this.#warp) return [this.#cross(this.#warp.exit, true)];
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
