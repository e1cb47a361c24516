import { pathLoaders } from '../looks/paths/loaders.ts';
import type { Board, BoardUi } from '../types.ts';
import { PathPainter } from './art/painter.ts';
import { PathInput } from './input.ts';
import { captionOf, labelsOf } from './labels.ts';
import type { PathStyle } from './style.ts';

export function createPathUi(board: Board, style: PathStyle): BoardUi {
  const input = new PathInput(board, style);
  const painter = new PathPainter(board, input, style);
  return {
    input,
    painter,
    looks: { pathStyle: pathLoaders },
    prepare: ({ puzzle }) => painter.prepare(puzzle),
    labels: () => labelsOf(style, input.layout, board.context.t),
    caption: () => input.refusal ?? captionOf(style, input.layout, board.lesson),
  };
}
