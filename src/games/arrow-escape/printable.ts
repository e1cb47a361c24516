import type { Printable } from '../../board/print/printable.ts';
import { lessonMessages } from './messages/lessons.ts';
import { printMessages as m } from './messages/print.ts';
import { drawPuzzle } from './puzzle/picture.ts';
import { isSwitch } from './puzzle/pieces.ts';
import type { Puzzle } from './puzzle/types.ts';

export const printable: Printable<Puzzle> = {
  draw: drawPuzzle,
  rulesOf: (puzzle) => [
    m.order,
    ...(puzzle.mirrors?.length ? [m.mirrors] : []),
    ...(puzzle.gates ?? []).map(
      ({ symbol }) => lessonMessages[isSwitch(puzzle, symbol) ? 'switches' : 'locks'],
    ),
  ],
  smallestCell: 5,
};
