import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import { faceOf } from './view/face.ts';
import { game } from './rules/game.ts';
import { laws } from './rules/laws.ts';
import type { Puzzle } from './puzzle/types.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * Tap each arrow when its way is clear, until all have slithered off the board.
 *
 * @tagname arrow-escape
 */
export class ArrowEscape extends BoardElement<Puzzle> {
  protected readonly game = game;

  protected readonly parts: BoardParts<Puzzle> = {
    laws,
    workerUrl,
    face: faceOf,
    loadMind: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
  };
}
