import { type Printable, rulesOfShape } from '../../board/print/printable.ts';
import { printMessages as m } from './messages/print.ts';
import { drawPuzzle } from './puzzle/picture.ts';
import type { Puzzle } from './puzzle/types.ts';

export const printable: Printable<Puzzle> = {
  draw: drawPuzzle,
  rulesOf: (puzzle) => [m.draw, ...rulesOfShape(puzzle)],
  smallestCell: 6.5,
};
