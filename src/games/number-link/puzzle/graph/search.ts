import { boxCellOf } from '../../../../logic/shape.ts';
import { reverse } from '../../../../logic/tiling.ts';
import type { Topology } from '../../../../logic/topology.ts';
import type { Listing, Puzzle, Solution } from '../types.ts';
import { lowestBit, Propagation } from './propagation.ts';
import { USING } from './shapes.ts';

/** Lists joins on a board of any shape. Returns false if the budget runs out first. */
export function searchGraph(topology: Topology, pairs: Puzzle['pairs'], listing: Listing): boolean {
  const { taut, fill, kept = [], budget, enough } = listing;
  const state = new Propagation(topology, taut);
  const keep = (edge: number): boolean =>
    state.assume(topology.cellsOfEdge(edge)[0], USING[topology.directionOfEdge(edge)]);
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
