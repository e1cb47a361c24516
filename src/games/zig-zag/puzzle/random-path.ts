// Paths through every cell, by the backbite algorithm: the path's end is joined to a neighbouring cell of the
// path, and the loop that this makes is cut open to give a new end.
import { below, fraction, pick, type Random } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import { DIRECTION_COUNT } from '../../../logic/tiling.ts';
import { NONE, type Topology } from '../../../logic/topology.ts';
import type { Solution } from './types.ts';

const BACKBITES_PER_CELL = 32;
/** This share of the backbites may freely add hairpins, so that no trace of the first path is left. */
const WARM_UP = 0.4;

/** Counts the path's lines round each corner where cells meet. All of them but one make a hairpin. */
class Hairpins {
  /** By step, as in `Topology.adjacent`: the corner on its right. */
  private readonly corners: Int16Array;
  /** By corner: how many more lines would close a loop round it. */
  private readonly gaps: number[] = [];

  constructor(private readonly topology: Topology) {
    this.corners = new Int16Array(topology.adjacent.length).fill(NONE);
    for (let cell = 0; cell < topology.size; cell++)
      for (const { direction } of topology.tiling.headings) {
        if (this.corners[DIRECTION_COUNT * cell + direction] !== NONE) continue;
        const ring = topology.ringFrom(cell, direction);
        if (!ring) continue;
        for (let at = 0; at < ring.length; at++)
          this.corners[this.stepBetween(ring[at], ring[(at + 1) % ring.length])] = this.gaps.length;
        this.gaps.push(ring.length);
      }
  }

  /** Adds or removes the line between two cells, and returns how many hairpins that gains. */
  change(a: number, b: number, by: 1 | -1): number {
    return this.count(this.stepBetween(a, b), by) + this.count(this.stepBetween(b, a), by);
  }

  private stepBetween(from: number, to: number): number {
    let step = DIRECTION_COUNT * from;
    while (this.topology.adjacent[step] !== to) step++;
    return step;
  }

  private count(step: number, by: number): number {
    const corner = this.corners[step];
    if (corner === NONE) return 0;
    const before = this.gaps[corner];
    this.gaps[corner] -= by;
    return before === 1 ? -1 : before - by === 1 ? 1 : 0;
  }
}

/**
 * Shuffles `first`, a path through every cell. Only a plain board can do without one.
 *
 * Nearly every hairpin costs a clue, as another stretch of the path could take its cells. So a backbite that
 * adds one is kept only with the probability `curl`: 1 gives a scribble, and 0.1 long sweeps and spirals.
 */
export function randomPath(
  topology: Topology,
  random: Random,
  curl: number,
  first = serpentine(topology.shape),
): Solution {
  const { headings } = topology.tiling;
  const path = [...first];
  const hairpins = new Hairpins(topology);
  for (let at = 1; at < path.length; at++) hairpins.change(path[at - 1], path[at], 1);
  const bites = BACKBITES_PER_CELL * path.length;
  for (let bite = 0; bite < bites; bite++) {
    if (bite % path.length === 0) path.reverse();
    const end = path[0];
    const { direction } = headings[below(random, headings.length)];
    const bitten = topology.next(end, direction);
    if (!topology.isOpen(end, direction) || bitten === path[1]) continue;
    const newEnd = path.indexOf(bitten) - 1;
    const gained = hairpins.change(bitten, path[newEnd], -1) + hairpins.change(bitten, end, 1);
    if (gained > 0 && bite > WARM_UP * bites && fraction(random) > (gained > 1 ? curl * curl : curl)) {
      hairpins.change(bitten, end, -1);
      hairpins.change(bitten, path[newEnd], 1);
    } else reverseUpTo(path, newEnd);
  }
  return path;
}

/** Grows a path through every cell, biting back when its end has no empty neighbour. It may miss one that exists. */
export function growPath(topology: Topology, random: Random): Solution | undefined {
  const path = [pick(random, topology.cells)];
  for (let step = 0; step < BACKBITES_PER_CELL * topology.area && path.length < topology.area; step++) {
    if (fraction(random) < 0.1) path.reverse();
    const neighbours = topology.neighboursOf(path[0]);
    const empty = neighbours.filter((cell) => !path.includes(cell));
    if (empty.length > 0) path.unshift(pick(random, empty));
    else reverseUpTo(path, path.indexOf(pick(random, neighbours)) - 1);
  }
  return path.length === topology.area ? path : undefined;
}

const serpentine = (grid: Grid): Solution =>
  Array.from({ length: cellCount(grid) }, (_, at) =>
    Math.floor(at / grid.width) % 2 ? at + grid.width - 1 - 2 * (at % grid.width) : at,
  );

function reverseUpTo(path: Solution, last: number): void {
  for (let from = 0, to = last; from < to; from++, to--) {
    const cell = path[from];
    path[from] = path[to];
    path[to] = cell;
  }
}
