import { pathPackMessages } from '../../board/messages/path-packs.ts';
import { type Printable, rulesOfShape } from '../../board/print/printable.ts';
import { printMessages as m } from './messages/print.ts';
import { drawPuzzle } from './puzzle/picture.ts';
import type { Puzzle } from './puzzle/types.ts';

export const printable: Printable<Puzzle> = {
  draw: drawPuzzle,
  rulesOf: (puzzle) => [
    m.join,
    ...(puzzle.fill ? [m.fill] : []),
    ...(puzzle.walls?.length && !puzzle.wrap ? [pathPackMessages.walls] : []),
    ...rulesOfShape(puzzle),
  ],
  smallestCell: 6.5,
};
