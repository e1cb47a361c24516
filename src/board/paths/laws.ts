import type { Schema } from '../../core/schemas.ts';
import { areNeighbours, cellCount, cellsOfEdge, type Grid } from '../../logic/grid.ts';
import { LINE, type Marks, OPEN } from '../../logic/marks.ts';
import type { BoardLaws } from '../rules/state.ts';
import type { Course } from './course.ts';
import { linksOf, trace } from './layout.ts';

/** Three stars allow one correction for this many cells, and two stars three times as many. */
const CELLS_PER_CORRECTION = 10;

function isSound(course: Course, marks: Marks): boolean {
  const fits = marks.every((mark, edge) => {
    if (mark === OPEN) return true;
    const [a, b] = cellsOfEdge(course, edge);
    // In a single column the edge to the right would otherwise pass for the one that leads down.
    const exists =
      b < cellCount(course) && areNeighbours(course, a, b) && (course.width > 1 || edge % 2 === 1);
    return exists && !(mark === LINE && course.walls.has(edge));
  });
  if (!fits) return false;
  if (linksOf(course, marks).some(({ length }, cell) => length > (course.ends.has(cell) ? 1 : 2)))
    return false;
  const { links, paths, pathAt } = trace(course, marks);
  const loops = links.some(({ length }, cell) => length > 0 && !pathAt[cell]);
  return !loops && paths.every(({ numbers }) => !course.fault(numbers));
}

/** Fragments may lie anywhere, but none may branch, loop, cross a wall or pass the wrong numbers. */
export const pathLaws = <Puzzle extends Grid>(
  version: number,
  puzzleSchema: Schema<Puzzle>,
  courseOf: (puzzle: Puzzle) => Course,
): BoardLaws<Puzzle> => ({
  version,
  puzzleSchema,
  markCount: (puzzle) => 2 * cellCount(puzzle),
  isSound: (puzzle, marks) => isSound(courseOf(puzzle), marks),
  judge: (_puzzle, marks, move) =>
    move.some(([edge, mark]) => marks[edge] === LINE && mark !== LINE) ? 'correction' : 'fine',
  isSolved(puzzle, marks) {
    const { course, joined, gaps } = trace(courseOf(puzzle), marks);
    return 2 * joined === course.ends.size && gaps.length === 0;
  },
  allowance(puzzle) {
    const three = Math.ceil(cellCount(puzzle) / CELLS_PER_CORRECTION);
    return [three, 3 * three];
  },
});
