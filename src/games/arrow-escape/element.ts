import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import type { Puzzle } from './puzzle/types.ts';
import { game, puzzleRules } from './rules/game.ts';
import { createArrowUi } from './view/ui.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * Tap each arrow when its way is clear, until all have slithered off the board.
 *
 * @tagname arrow-escape
 */
export class ArrowEscape extends BoardElement<Puzzle> {
  protected readonly game = game;

  protected readonly parts: BoardParts<Puzzle> = {
    puzzleRules,
    workerUrl,
    createUi: createArrowUi,
    loadHandler: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
    loadPicture: () => import('./puzzle/picture.ts'),
    packLooks: {
      mirrors: () => import('./packs/mirrors.ts'),
      locks: () => import('./packs/locks.ts'),
      switches: () => import('./packs/switches.ts'),
    },
  };
}
