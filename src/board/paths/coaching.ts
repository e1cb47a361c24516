import { cellsOfEdge, type Grid } from '../../logic/grid.ts';
import { CROSS, type Hinter, LINE, type Marks } from '../../logic/marks.ts';
import type { Coaching } from '../../progress/game-manifest.ts';
import { boardCoaching, describeCell } from '../coaching.ts';

const describeEdge = (grid: Grid, edge: number): string =>
  cellsOfEdge(grid, edge)
    .map((cell) => describeCell(grid, cell))
    .join(' and ');

const describeEdges = (grid: Grid, marks: Marks, wanted: number): string =>
  marks.flatMap((mark, edge) => (mark === wanted ? describeEdge(grid, edge) : [])).join('; ') || 'none';

const verbOf = (mark: number): string => (mark === LINE ? 'draw' : mark === CROSS ? 'rule out' : 'erase');

export const pathCoaching = <Puzzle extends Grid>(
  primer: string,
  format: (puzzle: Puzzle) => string,
  hint: Hinter<Puzzle>,
): Coaching =>
  boardCoaching({
    primer,
    hint,
    picture: (puzzle, marks) =>
      [
        format(puzzle),
        `Cells that the player has joined: ${describeEdges(puzzle, marks, LINE)}.`,
        `Cells that cannot be joined: ${describeEdges(puzzle, marks, CROSS)}.`,
      ].join('\n'),
    describe: (puzzle, move) =>
      move.map(([edge, mark]) => `${verbOf(mark)} the line between ${describeEdge(puzzle, edge)}`).join('; '),
  });
