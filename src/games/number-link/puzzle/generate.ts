import { mix } from '../../../core/maths.ts';
import { deduceAll } from '../../../logic/deduction/deduce.ts';
import type { GradeRange } from '../../../logic/difficulty.ts';
import { cellCount } from '../../../logic/grid.ts';
import { type Graded, nearestGrade, specOf } from '../../../logic/levels.ts';
import type { Order } from '../../../logic/puzzle.ts';
import { Topology } from '../../../logic/topology.ts';
import { CoverGraph } from './cover-graph.ts';
import { boardOf, techniquesOf } from './techniques.ts';
import type { Puzzle } from './types.ts';
import { coverOptions, generateBoard } from './unique-board.ts';

export const SIZES = { min: 5, max: 14 };
/** The choice among boards ends after this many covers, times their cells. */
const EFFORT = 5000;
/** Grading a board of this grade takes as long as making and proving one cover. */
const GRADE_PER_COVER = 40;

/** At any size, about one board in ten lies beyond each of these grades. */
export const gradeRange = (cells: number): GradeRange => [0.18 * cells, 1.3 * cells - 18];

/** The order must be valid. */
export function generate(order: Order): Puzzle {
  const { random, challenge, ...grid } = specOf(order, SIZES);
  const graph = new CoverGraph(new Topology(grid));
  const options = coverOptions(grid, challenge ?? 0);
  if (challenge === undefined) return generateBoard(graph, options, random).puzzle;
  const candidate = (): Graded<Puzzle> => {
    const { puzzle, covers } = generateBoard(graph, options, random);
    const { grade, finished } = deduceAll(boardOf(puzzle), techniquesOf(true));
    return finished ? { puzzle, grade, cost: covers + grade / GRADE_PER_COVER } : candidate();
  };
  const cells = cellCount(grid);
  return nearestGrade(mix(...gradeRange(cells), challenge), EFFORT / cells, candidate);
}
