import type { Schema } from '../../core/schemas.ts';
import type { Grid } from '../../logic/grid.ts';
import { LINE, type Marks, OPEN } from '../../logic/marks.ts';
import { edgeCountOf, NONE } from '../../logic/topology.ts';
import type { PuzzleRules } from '../rules/state.ts';
import { linksOf, trace } from './layout.ts';
import type { PathGrid } from './path-grid.ts';

/** Three stars allow one correction for this many cells, and two stars three times as many. */
const CELLS_PER_CORRECTION = 10;

function isValid(grid: PathGrid, marks: Marks): boolean {
  const { topology } = grid;
  const fits = marks.every((mark, edge) => {
    if (mark === OPEN) return true;
    return topology.cellsOfEdge(edge)[1] !== NONE && !(mark === LINE && topology.walls.has(edge));
  });
  if (!fits) return false;
  if (linksOf(grid, marks).some(({ length }, cell) => length > (grid.ends.has(cell) ? 1 : 2))) return false;
  const { links, paths, pathAt } = trace(grid, marks);
  const loops = links.some(({ length }, cell) => length > 0 && !pathAt[cell]);
  return !loops && paths.every(({ numbers }) => !grid.fault(numbers));
}

/** Fragments may lie anywhere, but none may branch, loop, cross a wall or pass the wrong numbers. */
export const pathRules = <Puzzle extends Grid>(
  version: number,
  puzzleSchema: Schema<Puzzle>,
  pathGridOf: (puzzle: Puzzle) => PathGrid,
): PuzzleRules<Puzzle> => ({
  version,
  puzzleSchema,
  markCount: edgeCountOf,
  isValid: (puzzle, marks) => isValid(pathGridOf(puzzle), marks),
  judge: (_puzzle, marks, move) =>
    move.some(([edge, mark]) => marks[edge] === LINE && mark !== LINE) ? 'correction' : 'fine',
  isSolved(puzzle, marks) {
    const { grid, joined, gaps } = trace(pathGridOf(puzzle), marks);
    return 2 * joined === grid.ends.size && gaps.length === 0;
  },
  isRuledOut(puzzle, marks, edge) {
    const grid = pathGridOf(puzzle);
    const links = linksOf(grid, marks);
    const isFull = (cell: number): boolean => links[cell]?.length === (grid.ends.has(cell) ? 1 : 2);
    return marks[edge] !== LINE && grid.topology.cellsOfEdge(edge).some(isFull);
  },
  canGoWrong: () => true,
  mistakeLimits(puzzle) {
    const three = Math.ceil(pathGridOf(puzzle).topology.area / CELLS_PER_CORRECTION);
    return [three, 3 * three];
  },
});
