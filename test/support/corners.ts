import { distance, type Point } from '../../src/core/maths.ts';
import { centreOf, type Shape } from '../../src/logic/shape.ts';
import { NONE, Topology } from '../../src/logic/topology.ts';

/** Cells that are no neighbours are a jump of the pointer, and no warp. */
const isWarp = (topology: Topology, from: number, to: number | undefined): boolean =>
  to !== undefined &&
  topology.directionBetween(from, to) !== NONE &&
  distance(centreOf(topology.shape, from), centreOf(topology.shape, to)) > 1.5;

/** The two ends of a path, and the cells between them where it turns or warps. */
export function cornersOf(shape: Shape, cells: number[]): number[] {
  const topology = new Topology(shape);
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    if (before === undefined || after === undefined) return true;
    const onward = topology.directionBetween(cell, after);
    const turns = onward === NONE || onward !== topology.directionBetween(before, cell);
    return turns || isWarp(topology, before, cell) || isWarp(topology, cell, after);
  });
}

/** The drags that draw a path, each as its corners in world units. One ends in each gate that the path goes into. */
export function dragsOf(shape: Shape, cells: number[]): Point[][] {
  const topology = new Topology(shape);
  const corners = new Set(cornersOf(shape, cells));
  const drags: Point[][] = [[]];
  for (const [index, cell] of cells.entries()) {
    const centre = centreOf(shape, cell);
    if (corners.has(cell)) drags.at(-1)!.push(centre);
    if (!isWarp(topology, cell, cells[index + 1])) continue;
    const { x, y } = topology.headingBetween(cell, cells[index + 1]);
    drags.at(-1)!.push({ x: centre.x + 1.1 * x, y: centre.y + 1.1 * y });
    drags.push([]);
  }
  return drags.filter(({ length }) => length > 1);
}
