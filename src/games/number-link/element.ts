import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import { createPathUi } from '../../board/paths/ui.ts';
import type { Puzzle } from './puzzle/types.ts';
import { game, puzzleRules } from './rules/game.ts';
import { style } from './view/style.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * Join each pair of numbers, with paths that never cross and together fill the board.
 *
 * @tagname number-link
 */
export class NumberLink extends BoardElement<Puzzle> {
  protected readonly game = game;

  protected readonly parts: BoardParts<Puzzle> = {
    puzzleRules,
    workerUrl,
    createUi: (board) => createPathUi(board, style),
    loadHandler: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
    loadPicture: () => import('./puzzle/picture.ts'),
    packLooks: {
      walls: () => import('./packs/walls.ts'),
      shapes: () => import('./packs/shapes.ts'),
      bridges: () => import('./packs/bridges.ts'),
      warps: () => import('./packs/warps.ts'),
      hexes: () => import('./packs/hexes.ts'),
      master: () => import('./packs/master.ts'),
    },
  };
}
