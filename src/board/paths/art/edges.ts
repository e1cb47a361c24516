import type { Point } from '../../../core/maths.ts';
import { centreOf, reachAlong } from '../../../logic/shape.ts';
import type { Topology } from '../../../logic/topology.ts';
import type { Batch } from '../../../render/batch.ts';

/** A step as it is drawn: 1 long, centred on the border that it crosses. */
export interface Span extends Point {
  heading: Point;
}

/** One span, or two for an edge that wraps: out of one gate, and in at the other. */
export function spansOf(topology: Topology, edge: number): Span[] {
  const heading = topology.tiling.headings[topology.directionOfEdge(edge)];
  const [from, to] = topology.cellsOfEdge(edge).map((cell) => centreOf(topology.shape, cell));
  const at = ({ x, y }: Point, reach: number): Span => ({
    x: x + heading.x * reach,
    y: y + heading.y * reach,
    heading,
  });
  return reachAlong(heading, from, to) > 0 ? [at(from, 0.5)] : [at(from, 0.5), at(to, -0.5)];
}

/** A bar with round ends, centred on a span and measured along and across it. */
export const bar = (batch: Batch, { x, y, heading }: Span, along: number, across: number): Batch =>
  batch.box(x, y, along, across).round(1).rotate(Math.atan2(heading.y, heading.x));

/** A line along an edge, from centre to centre, or through both gates of a warp. */
export function drawEdge(
  batch: Batch,
  topology: Topology,
  edge: number,
  width: number,
  colour: number,
  alpha = 1,
): void {
  for (const span of spansOf(topology, edge)) bar(batch, span, 1 + width, width).tint(colour, alpha);
}
