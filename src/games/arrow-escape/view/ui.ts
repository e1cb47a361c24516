import { labelCacheOf } from '../../../board/label-cache.ts';
import { boardMessages } from '../../../board/messages/play.ts';
import type { Board, BoardUi } from '../../../board/types.ts';
import { DIRECTION_NAMES } from '../../../logic/grid.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import { ArrowInput } from '../controls/input.ts';
import { playMessages as m } from '../messages/play.ts';
import { headingOf, headOf, NONE, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import { hasPieces } from '../puzzle/pieces.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { ArrowPainter } from './art/painter.ts';
import type { PieceUi } from './pieces/piece-ui.ts';

/** Each cell of an arrow names what blocks it, so that a screen reader's user can follow a chain. */
function labelsOf({ state: { puzzle, marks }, context: { t } }: Board<Puzzle>, pieces?: PieceUi): string[] {
  const owners = ownersOf(puzzle, marks);
  const labels = Array<string>(owners.length).fill(t(boardMessages.empty));
  const cached = labelCacheOf<{ body: string; head: string }>(puzzle.arrows, t);
  puzzle.arrows.forEach((cells, index) => {
    if (marks[index]) return;
    const obstacle = obstacleOf(puzzle, owners, index);
    const { body, head } = cached(index, obstacle?.cell ?? NONE, () => {
      const own = { number: index + 1, direction: DIRECTION_NAMES[headingOf(puzzle, cells)] };
      const blocker = obstacle && { blocker: obstacle.arrow + 1, cell: nameCell(puzzle, obstacle.cell) };
      const plain = blocker ? m.blockedArrow({ ...own, ...blocker }) : m.freeArrow(own);
      const arrow = t(pieces?.describeArrow(index, obstacle, plain) ?? plain);
      return { body: arrow, head: t(m.head({ arrow })) };
    });
    for (const cell of cells) labels[cell] = body;
    labels[headOf(cells)] = head;
  });
  pieces?.labelPieces(labels, owners);
  return labels;
}

export function createArrowUi(board: Board<Puzzle>): BoardUi {
  const input = new ArrowInput(board);
  const painter = new ArrowPainter(board, input);
  return {
    input,
    painter,
    labels: () => labelsOf(board, painter.pieces),
    offer: () => painter.pieces?.offer(),
    prepare({ puzzle }) {
      if (painter.pieces || !hasPieces(puzzle as Puzzle)) return undefined;
      return import('./pieces/piece-ui.ts').then(({ PieceUi }) => (painter.pieces ??= new PieceUi(board)));
    },
    caption() {
      const { marks, moves } = board.state;
      if (moves === 0) return board.lesson ?? m.start;
      const { crash, pieces } = painter;
      return (
        pieces?.caption(crash?.obstacle) ??
        (crash ? m.blocked : (board.lesson ?? m.progress({ left: marks.filter((mark) => !mark).length })))
      );
    },
  };
}
