import type { Grid } from '../../../logic/grid.ts';
import { aidMessages as m } from '../../messages/aids.ts';
import type { Board, GameAids } from '../../types.ts';
import type { PathGrid } from '../path-grid.ts';
import type { PathStyle } from '../style.ts';
import { isArguing, PathAidArt } from './aid-art.ts';
import { CrossInput } from './cross-input.ts';

export function createPathAids(board: Board, style: PathStyle): GameAids {
  let cached: { puzzle: Grid; grid: PathGrid } | undefined;
  function grid(): PathGrid {
    const { puzzle } = board.state;
    if (cached?.puzzle !== puzzle) cached = { puzzle, grid: style.pathGridOf(puzzle) };
    return cached.grid;
  }
  return {
    art: new PathAidArt(board, style, grid),
    crosses: new CrossInput(board, () => grid().topology),
    caption: () => (board.hint?.argument && !isArguing(board) ? m.hintRest : undefined),
  };
}
