import type { Grid } from '../../logic/grid.ts';
import type { Board, BoardFace } from '../contract.ts';
import { PathPainter } from './art/painter.ts';
import { PathPen } from './pen.ts';
import type { PathStyle } from './style.ts';
import { captionOf, labelsOf } from './words.ts';

export function pathFace<Puzzle extends Grid>(
  board: Board<Puzzle>,
  style: PathStyle<Puzzle>,
): BoardFace<Puzzle> {
  const pen = new PathPen(board, style);
  return {
    pen,
    painter: new PathPainter(board, pen, style),
    labels: () => labelsOf(style, pen.layout),
    caption: () => pen.refusal ?? captionOf(style, pen.layout),
  };
}
