// Which way a pointer or a tap is taking a path.
import { clamp, type Point } from '../../core/maths.ts';
import { boxCellOf, cellAtPoint, centreOf, headingToward, reachAlong, stepInBox } from '../../logic/shape.ts';
import { NONE, type Topology } from '../../logic/topology.ts';
import { type Warp, warpFrom } from '../../logic/warps.ts';

/** From the centre of a cell on the rim to the far side of its gate. */
const GATE_REACH = 1.5;

/** The warp whose gate lies at a point beside the board. */
export function warpAt(topology: Topology, point: Point): Warp | undefined {
  const { shape } = topology;
  const inside = { x: clamp(point.x, 0.1, shape.width - 0.1), y: clamp(point.y, 0.1, shape.height - 0.1) };
  const cell = cellAtPoint(shape, inside);
  if (cell === undefined) return undefined;
  const centre = centreOf(shape, cell);
  const heading = headingToward(shape, centre, point);
  const reach = reachAlong(heading, centre, point);
  return reach > 0.5 && reach < GATE_REACH ? warpFrom(topology, cell, heading) : undefined;
}

/** The cells of the box beside `from` that lie nearer to `to`, the most direct first. */
export function stepsToward({ shape, tiling }: Topology, from: number, to: number): number[] {
  const [start, end] = [centreOf(shape, from), centreOf(shape, to)];
  return tiling.headings
    .map((heading) => ({ heading, reach: reachAlong(heading, start, end) }))
    .filter(({ reach }) => reach > 0.6)
    .sort((a, b) => b.reach - a.reach || Math.abs(b.heading.x) - Math.abs(a.heading.x))
    .flatMap(({ heading }) => stepInBox(shape, boxCellOf(shape, from), heading) ?? []);
}

/** The direction that leads to `to` without a turn, or `NONE`. An open warp goes before the long way round. */
export function straightDirection(topology: Topology, from: number, to: number): number {
  const { shape, tiling } = topology;
  const step = topology.directionBetween(from, to);
  if (step !== NONE && topology.isOpen(topology.facing(from, step), step)) return step;
  for (const heading of tiling.headings) {
    let cell = stepInBox(shape, boxCellOf(shape, from), heading);
    while (cell !== undefined && cell !== to) cell = stepInBox(shape, cell, heading);
    if (cell === to) return heading.direction;
  }
  return NONE;
}
