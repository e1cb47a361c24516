// What a model must be told of each logic game.
import { hint as arrowHint } from '../../games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../games/arrow-escape/puzzle/kit.ts';
import type { Puzzle as Arrows } from '../../games/arrow-escape/puzzle/types.ts';
import { hint as linkHint } from '../../games/number-link/puzzle/hint.ts';
import { numberLink } from '../../games/number-link/puzzle/kit.ts';
import { hint as zigZagHint } from '../../games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../games/zig-zag/puzzle/kit.ts';
import { cellsOfEdge, type Grid, nameCell } from '../../logic/grid.ts';
import { CROSS, GONE, type Hint, LINE, type Marks, type Move } from '../../logic/marks.ts';

export interface Subject<Puzzle extends Grid = Grid> {
  /** The rules, and how to read `picture`. */
  primer: string;
  hint(puzzle: Puzzle, marks: Marks, generated: boolean): Hint;
  picture(puzzle: Puzzle, marks: Marks): string;
  describe(puzzle: Puzzle, move: Move): string;
}

const nameEdge = (grid: Grid, edge: number): string =>
  cellsOfEdge(grid, edge)
    .map((cell) => nameCell(grid, cell))
    .join(' and ');

const verbOf = (mark: number): string => (mark === LINE ? 'draw' : mark === CROSS ? 'rule out' : 'erase');

function pathSubject<Puzzle extends Grid>(
  primer: string,
  format: (puzzle: Puzzle) => string,
  hint: Subject<Puzzle>['hint'],
): Subject<Puzzle> {
  const edges = (puzzle: Puzzle, marks: Marks, wanted: number): string =>
    marks.flatMap((mark, edge) => (mark === wanted ? nameEdge(puzzle, edge) : [])).join('; ') || 'none';
  return {
    primer,
    hint,
    picture: (puzzle, marks) =>
      [
        format(puzzle),
        `Cells that the player has joined: ${edges(puzzle, marks, LINE)}.`,
        `Cells that cannot be joined: ${edges(puzzle, marks, CROSS)}.`,
      ].join('\n'),
    describe: (puzzle, move) =>
      move.map(([edge, mark]) => `${verbOf(mark)} the line between ${nameEdge(puzzle, edge)}`).join('; '),
  };
}

const arrows: Subject<Arrows> = {
  primer:
    'In Arrow Escape an arrow slides off the board if nothing lies between its head and the edge, and all must leave. ' +
    'In the picture, > v < and ^ are a body and lead to its next cell, * is a head and points the way that its body ' +
    'came in, and a dot is empty.',
  hint: arrowHint,
  picture: (puzzle, marks) =>
    arrowEscape.format({ ...puzzle, arrows: puzzle.arrows.filter((_, index) => marks[index] !== GONE) }),
  describe: (puzzle, [[arrow]]) =>
    `tap the arrow whose head is at ${nameCell(puzzle, puzzle.arrows[arrow].at(-1)!)}`,
};

/** By tag. */
export const SUBJECTS: Record<string, Subject> = {
  'number-link': pathSubject(
    'In Number Link each pair of equal numbers is joined by a path. Paths never cross, and together they fill the ' +
      'board. The picture starts with the size, and a dot is an empty cell.',
    numberLink.format,
    linkHint,
  ),
  'zig-zag': pathSubject(
    'In Zig Zag one path visits every cell. It starts on 1, passes the numbers in order and ends on the last. In the ' +
      'picture a dot is an empty cell; after a cell, | is a wall on its right and _ a wall under it.',
    zigZag.format,
    zigZagHint,
  ),
  'arrow-escape': arrows,
};
