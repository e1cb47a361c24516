import { boardMessages } from '../../../board/messages/play.ts';
import type { Board, BoardUi } from '../../../board/types.ts';
import { DIRECTION_NAMES } from '../../../logic/grid.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import { ArrowInput } from '../controls/input.ts';
import { playMessages as m } from '../messages/play.ts';
import { headingOf, headOf, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { ArrowPainter } from './art/painter.ts';

/** Each cell of an arrow names what blocks it, so that a screen reader's user can follow a chain. */
function labelsOf({ state: { puzzle, marks }, context: { t } }: Board<Puzzle>): string[] {
  const owners = ownersOf(puzzle, marks);
  const labels = Array<string>(owners.length).fill(t(boardMessages.empty));
  puzzle.arrows.forEach((cells, index) => {
    if (marks[index]) return;
    const obstacle = obstacleOf(puzzle, owners, index);
    const own = { number: index + 1, direction: DIRECTION_NAMES[headingOf(puzzle, cells)] };
    const blocker = obstacle && { blocker: obstacle.arrow + 1, cell: nameCell(puzzle, obstacle.cell) };
    const arrow = t(blocker ? m.blockedArrow({ ...own, ...blocker }) : m.freeArrow(own));
    for (const cell of cells) labels[cell] = cell === headOf(cells) ? t(m.head({ arrow })) : arrow;
  });
  return labels;
}

export function createArrowUi(board: Board<Puzzle>): BoardUi {
  const input = new ArrowInput(board);
  const painter = new ArrowPainter(board, input);
  return {
    input,
    painter,
    labels: () => labelsOf(board),
    caption() {
      const { marks, moves } = board.state;
      if (moves === 0) return m.start;
      return painter.crash ? m.blocked : m.progress({ left: marks.filter((mark) => !mark).length });
    },
  };
}
