// Which way a pointer or a tap is taking a path.
import { boxCellOf, centreOf, reachAlong, stepInBox } from '../../logic/shape.ts';
import { NONE, type Topology } from '../../logic/topology.ts';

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
