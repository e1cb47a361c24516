import { cellMover } from '../../../board/studio/resize.ts';
import type { StudioGame } from '../../../board/studio/types.ts';
import type { Message } from '../../../core/catalogue.ts';
import { DIRECTION_NAMES, type Grid } from '../../../logic/grid.ts';
import { playMessages } from '../messages/play.ts';
import { studioMessages as m } from '../messages/studio.ts';
import { printable } from '../printable.ts';
import { headingOf, headOf, NONE, ownersOf } from '../puzzle/lanes.ts';
import { piecesOf } from '../puzzle/pieces.ts';
import { sketchSchema } from '../puzzle/schema.ts';
import { format, parse, split } from '../puzzle/text.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { info } from '../rules/info.ts';
import { describeArrow, describePiece } from '../view/pieces/labels.ts';
import { mapArrows } from './arrows.ts';
import { draw } from './draw.ts';
import { erase, tools } from './tools.ts';

/** An arrow that would be cut goes whole. */
function resize(puzzle: Puzzle, grid: Grid): Puzzle {
  const move = cellMover(puzzle, grid);
  const moved = <Piece extends { cell: number }>(pieces: Piece[] = []): Piece[] =>
    pieces.flatMap((piece) => move([piece.cell]).map((cell) => ({ ...piece, cell })));
  return {
    ...mapArrows(puzzle, (arrow) => (move(arrow).length === arrow.length ? move(arrow) : [])),
    ...grid,
    mirrors: moved(puzzle.mirrors),
    gates: moved(puzzle.gates),
  };
}

function describe(puzzle: Puzzle, cell: number): Message[] {
  const owners = ownersOf(puzzle);
  const piece = piecesOf(puzzle)[cell];
  if (piece) return [describePiece(puzzle, owners, piece)!];
  const index = owners[cell];
  if (index === NONE) return [];
  const cells = puzzle.arrows[index];
  const plain = m.arrowPointing({ number: index + 1, direction: DIRECTION_NAMES[headingOf(puzzle, cells)] });
  const arrow = describeArrow(puzzle, index, undefined, plain);
  return [cell === headOf(cells) ? playMessages.head({ arrow }) : arrow];
}

export const studio: StudioGame<Puzzle, Puzzle> = {
  info,
  text: { parse, split, format },
  printable,
  schema: sketchSchema,
  blank: (grid) => ({ ...grid, arrows: [] }),
  sketchOf: (puzzle) => puzzle,
  whyUnfinished({ arrows, gates = [], keys = [] }) {
    if (arrows.length === 0) return m.noArrows;
    return keys.every((key) => gates.some(({ symbol }) => symbol === key.symbol))
      ? undefined
      : m.keyWithoutGate;
  },
  puzzleOf: (sketch) => sketch,
  toolsFor: () => tools,
  erase,
  options: [],
  resize,
  draw,
  describe,
};
