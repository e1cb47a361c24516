import type { Point } from '../core/maths.ts';
import { cellCount } from './grid.ts';
import { centreOf } from './shape.ts';
import { type Heading, reverse } from './tiling.ts';
import type { Topology } from './topology.ts';
import { warpFrom } from './warps.ts';

/** I and O would look like numbers. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

/** One end of a warp. */
export interface Gate {
  edge: number;
  cell: number;
  centre: Point;
  /** Out of the board. */
  heading: Heading;
  /** The same at both ends. */
  letter: string;
}

/** Both ends of each open warp, lettered down the side and then along the top. */
export function gatesOf(topology: Topology): Gate[] {
  const { shape, tiling } = topology;
  const boxCells = [...Array(cellCount(shape)).keys()];
  const warps = tiling.headings
    .slice(0, 2)
    .flatMap((heading) => boxCells.flatMap((cell) => warpFrom(topology, cell, heading) ?? []));
  return warps.flatMap(({ entrance, heading }, index) => {
    const { direction } = heading;
    const cell = topology.facing(entrance, direction);
    const edge = topology.edgeAt(cell, direction);
    const letter = LETTERS[index % LETTERS.length];
    const far = topology.next(cell, direction);
    const back = tiling.headings.find((other) => other.direction === reverse(direction))!;
    return [
      { edge, letter, cell, heading, centre: centreOf(shape, cell) },
      { edge, letter, cell: far, heading: back, centre: centreOf(shape, far) },
    ];
  });
}
