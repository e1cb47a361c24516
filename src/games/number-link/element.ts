import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import { pathFace } from '../../board/paths/face.ts';
import { game } from './rules/game.ts';
import { laws } from './rules/laws.ts';
import type { Puzzle } from './puzzle/types.ts';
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
    laws,
    workerUrl,
    face: (board) => pathFace(board, style),
    loadMind: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
  };
}
