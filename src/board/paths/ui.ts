import type { Grid } from '../../logic/grid.ts';
import type { Board, BoardUi } from '../types.ts';
import { PathPainter } from './art/painter.ts';
import { PathInput } from './input.ts';
import type { PathStyle } from './style.ts';
import { captionOf, labelsOf } from './labels.ts';

export function createPathUi<Puzzle extends Grid>(
  board: Board<Puzzle>,
  style: PathStyle<Puzzle>,
): BoardUi<Puzzle> {
  const input = new PathInput(board, style);
  return {
    input,
    painter: new PathPainter(board, input, style),
    labels: () => labelsOf(style, input.layout, board.t),
    caption: () => input.refusal ?? captionOf(style, input.layout),
  };
}
