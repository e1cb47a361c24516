import { drawPathBoard } from '../../../logic/picture/path-board.ts';
import { BLACK, type Picture, WHITE } from '../../../logic/picture/picture.ts';
import { centreOf } from '../../../logic/shape.ts';
import type { Puzzle, Solution } from './types.ts';

export const drawPuzzle = (puzzle: Puzzle, solution: Solution = []): Picture =>
  drawPathBoard(puzzle, solution, (drawing) => {
    for (const [index, ends] of puzzle.pairs.entries())
      for (const centre of ends.map((cell) => centreOf(puzzle, cell))) {
        drawing.circle(centre, 0.35, { fill: WHITE, stroke: BLACK, width: 0.04 });
        drawing.label(puzzle.labels?.[index] ?? index + 1, centre, 0.46, 0.5);
      }
  });
