// Puts walls and bridges on a shape, before it has any paths.
import { below, pick, type Random, shuffle } from '../../../../core/random.ts';
import type { Wall } from '../../../../logic/gates.ts';
import { areNeighbours, cellCount, neighboursOf } from '../../../../logic/grid.ts';
import type { Shape } from '../../../../logic/shape.ts';
import { Topology } from '../../../../logic/topology.ts';

const RUN_LENGTH = { min: 2, max: 4 };
/** For each wall that is wanted. */
const RUN_TRIES = 4;

/** About `count` walls in straight runs. No cell has walls of two runs, and none stands at a bridge or in a gate. */
export function randomWalls(shape: Shape, count: number, random: Random): Wall[] {
  const topology = new Topology({ ...shape, wrap: false, walls: [] });
  const { cells, tiling } = topology;
  const taken = new Set(shape.bridges);
  const isFree = (cell: number): boolean =>
    cell < cellCount(shape) && !taken.has(cell) && topology.neighboursOf(cell).length > 2;
  const walls: Wall[] = [];
  for (let tries = 0; tries < RUN_TRIES * count && walls.length < count; tries++) {
    const length = RUN_LENGTH.min + below(random, RUN_LENGTH.max - RUN_LENGTH.min + 1);
    const run: Wall[] = [];
    let ring = topology.ringFrom(pick(random, cells), pick(random, tiling.headings).direction);
    while (ring && run.length < length && isFree(ring[0]) && isFree(ring[1])) {
      const [a, b, c, d] = ring;
      run.push([a, b]);
      // Between hexagons, a run bends left and right by turns.
      const [from, to] = d !== undefined ? [d, c] : run.length % 2 ? [c, b] : [a, c];
      ring = topology.ringFrom(from, topology.directionBetween(from, to));
    }
    walls.push(...run);
    for (const cell of run.flat()) taken.add(cell);
  }
  return walls;
}

/** Up to `count` bridges, each with a cell on all four sides, and none next to another. */
export function randomBridges(shape: Shape, count: number, random: Random): number[] {
  const holes = new Set(shape.holes);
  const bridges: number[] = [];
  for (const cell of shuffle(random, [...Array(cellCount(shape)).keys()])) {
    if (bridges.length === count) break;
    const isInland = [cell, ...neighboursOf(shape, cell)].filter((each) => !holes.has(each)).length === 5;
    if (isInland && !bridges.some((other) => areNeighbours(shape, cell, other))) bridges.push(cell);
  }
  return bridges.sort((a, b) => a - b);
}
