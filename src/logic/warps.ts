import { boxCellOf, stepInBox } from './shape.ts';
import type { Heading } from './tiling.ts';
import type { Topology } from './topology.ts';

/** A way off the board from a cell of the box, and the cell where it comes back. */
export interface Warp {
  entrance: number;
  heading: Heading;
  exit: number;
}

export function warpFrom(topology: Topology, entrance: number, heading: Heading): Warp | undefined {
  const { shape } = topology;
  const { direction } = heading;
  const from = topology.facing(entrance, direction);
  if (stepInBox(shape, entrance, heading) !== undefined || !topology.isOpen(from, direction))
    return undefined;
  return { entrance, heading, exit: boxCellOf(shape, topology.next(from, direction)) };
}
