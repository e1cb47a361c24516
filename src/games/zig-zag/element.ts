import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import { createPathUi } from '../../board/paths/ui.ts';
import type { Puzzle } from './puzzle/types.ts';
import { game, puzzleRules } from './rules/game.ts';
import { style } from './view/style.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * Draw one path through every cell, passing the numbered stops in order.
 *
 * @tagname zig-zag
 */
export class ZigZag extends BoardElement<Puzzle> {
  protected readonly game = game;

  protected readonly parts: BoardParts<Puzzle> = {
    puzzleRules,
    workerUrl,
    createUi: (board) => createPathUi(board, style),
    loadHandler: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
    loadPicture: () => import('./puzzle/picture.ts'),
    packLooks: {
      shapes: () => import('./packs/shapes.ts'),
      warps: () => import('./packs/warps.ts'),
      hexes: () => import('./packs/hexes.ts'),
    },
  };
}
