import { boardCoaching, describeCell } from '../../board/coaching.ts';
import { GONE } from '../../logic/marks.ts';
import { hint } from './puzzle/hint.ts';
import { format } from './puzzle/text.ts';

export const coaching = boardCoaching({
  primer:
    'In Arrow Escape an arrow slides off the board if nothing lies between its head and the edge, and all must leave. ' +
    'In the picture, > v < and ^ are a body and lead to its next cell, * is a head and points the way that its body ' +
    'came in, and a dot is empty. / and \\ are mirrors, which turn an arrow. W X Y Z are shut gates (circle, triangle, square, star), ' +
    'and with a + they are open. w x y z are heads whose leaving flips the gates of their letter.',
  hint,
  picture: format,
  describe: (puzzle, [[arrow, mark]]) =>
    `${mark === GONE ? 'tap' : 'bring back'} the arrow whose head is at ${describeCell(puzzle, puzzle.arrows[arrow].at(-1)!)}`,
});
