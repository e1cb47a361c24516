import { drawPathBoard } from '../../../logic/picture/path-board.ts';
import { BLACK, type Picture, WHITE } from '../../../logic/picture/picture.ts';
import { centreOf } from '../../../logic/shape.ts';
import type { Puzzle, Solution } from './types.ts';

/** The path's two ends are black, and the last is square, as on the screen. */
export const drawPuzzle = (puzzle: Puzzle, solution?: Solution): Picture =>
  drawPathBoard(puzzle, solution ? [solution] : [], (drawing) => {
    for (const [index, cell] of puzzle.stops.entries()) {
      const centre = centreOf(puzzle, cell);
      const isLast = index === puzzle.stops.length - 1;
      const [fill, ink] = isLast || index === 0 ? [BLACK, WHITE] : [WHITE, BLACK];
      const paint = { fill, stroke: BLACK, width: 0.04 };
      if (isLast) drawing.box(centre, { width: 0.62, height: 0.62 }, 0.08, paint);
      else drawing.circle(centre, 0.34, paint);
      drawing.label(index + 1, centre, 0.45, 0.48, ink);
    }
  });
