import { Topology } from '../../../logic/topology.ts';
import { searchGraph } from './graph/search.ts';
import { cellsUsed, type Puzzle, type Solution } from './types.ts';

/**
 * Whether a board of any shape is proved, within `steps`, to have one join, which fills it.
 * Shortening any join gives a taut one, and empties a cell. So a sole taut join, if full, is the only join.
 */
export function hasOneJoin(puzzle: Puzzle, steps: number): boolean {
  const topology = new Topology(puzzle);
  // A join with an empty cell counts as two.
  let joins = 0;
  const enough = (join: Solution): boolean => (joins += cellsUsed(join) < topology.area ? 2 : 1) > 1;
  return (
    searchGraph(topology, puzzle.pairs, { taut: true, fill: false, budget: { steps }, enough }) && joins === 1
  );
}
