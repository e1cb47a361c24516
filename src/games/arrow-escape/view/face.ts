import type { Board, BoardFace } from '../../../board/contract.ts';
import type { BoardState } from '../../../board/rules/state.ts';
import { nameCell } from '../../../logic/grid.ts';
import { ArrowPainter } from './art/painter.ts';
import { ArrowPen } from '../controls/pen.ts';
import { headingOf, HEADINGS, headOf, NONE, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';

/** Each cell tells what a look along its arrow's lane would, so that a listener can follow a chain. */
function labelsOf({ puzzle, marks }: BoardState<Puzzle>): string[] {
  const owners = ownersOf(puzzle, marks);
  const stories = puzzle.arrows.map((arrow, index) => {
    const obstacle = obstacleOf(puzzle, owners, index);
    const ahead = obstacle ? `arrow ${obstacle.arrow + 1} at ${nameCell(puzzle, obstacle.cell)}` : 'the edge';
    return `arrow ${index + 1}, pointing ${HEADINGS[headingOf(puzzle, arrow)]} to ${ahead}`;
  });
  return Array.from(owners, (owner, cell) =>
    owner === NONE ? 'empty' : (cell === headOf(puzzle.arrows[owner]) ? 'head of ' : '') + stories[owner],
  );
}

export function faceOf(board: Board<Puzzle>): BoardFace<Puzzle> {
  const pen = new ArrowPen(board);
  const painter = new ArrowPainter(board, pen);
  return {
    pen,
    painter,
    labels: () => labelsOf(board.state),
    caption() {
      const { marks, moves } = board.state;
      const left = marks.filter((mark) => !mark).length;
      if (moves === 0) return 'Tap an arrow with a clear way out';
      if (painter.crash) return 'Blocked! Clear its way first';
      return left === 0 ? 'All clear' : `${left} to go`;
    },
  };
}
