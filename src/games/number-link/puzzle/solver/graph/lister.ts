import { boxCellOf } from '../../../../../logic/shape.ts';
import { reverse } from '../../../../../logic/tiling.ts';
import { Topology } from '../../../../../logic/topology.ts';
import type { Puzzle, Solution } from '../../types.ts';
import type { Lister, Listing } from '../listing.ts';
import { lowestBit, Propagation } from './propagation.ts';
import { USING } from './shapes.ts';

/** Searches a board of any shape. */
export function graphLister(puzzle: Puzzle): Lister {
  const topology = new Topology(puzzle);
  return (listing) => search(topology, puzzle.pairs, listing);
}

function search(topology: Topology, pairs: Puzzle['pairs'], listing: Listing): boolean {
  const { assumes, fill, kept = [], budget, enough } = listing;
  const state = new Propagation(topology, assumes);
  const keep = (run: number[]): boolean =>
    topology
      .edgesAlong(run)
      .every((edge) => state.assume(topology.cellsOfEdge(edge)[0], USING[topology.directionOfEdge(edge)]));
  if (!state.start(pairs, fill) || !kept.every(keep)) return true;
  const { shapes } = state;
  const failures = new Float64Array(shapes.length).fill(1);
  // Three numbers for each: the cell, the shape that it took, and the checkpoint before.
  const choices: number[] = [];
  for (;;) {
    let cell = -1;
    let best = 0;
    for (let at = 0; at < shapes.length; at++) {
      if (!(shapes[at] & (shapes[at] - 1))) continue;
      let count = 0;
      for (let left = shapes[at]; left; left &= left - 1) count++;
      if (failures[at] > best * count) [cell, best] = [at, failures[at] / count];
    }
    if (cell >= 0) {
      if (--budget.steps < 0) return false;
      const shape = shapes[cell] & -shapes[cell];
      choices.push(cell, shape, state.checkpoint());
      if (state.assume(cell, shape)) continue;
      failures[cell]++;
    } else if (enough(readPaths(state, pairs))) return true;
    for (;;) {
      if (choices.length === 0) return true;
      state.rewind(choices.pop()!);
      const shape = choices.pop()!;
      cell = choices.pop()!;
      if (state.assume(cell, ~shape)) break;
      failures[cell]++;
    }
  }
}

function readPaths(state: Propagation, pairs: Puzzle['pairs']): Solution {
  const { topology } = state;
  return pairs.map(([from, to]) => {
    const path = [from];
    for (let cell = from, back = 0; cell !== to;) {
      const direction = lowestBit(state.linesAt(cell) & ~back);
      cell = topology.next(cell, direction);
      back = 1 << reverse(direction);
      path.push(boxCellOf(topology.shape, cell));
    }
    return path;
  });
}
