import { BoardElement, type BoardParts } from '../../board/board-element.ts';
import { pathFace } from '../../board/paths/face.ts';
import { game } from './rules/game.ts';
import { laws } from './rules/laws.ts';
import type { Puzzle } from './puzzle/types.ts';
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
    laws,
    workerUrl,
    face: (board) => pathFace(board, style),
    loadMind: () => import('./worker.ts'),
    loadHelp: () => import('./deferred.ts'),
  };
}
