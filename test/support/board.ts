import type { Locator } from 'playwright-core';
import type { BoardState } from '../../src/board/rules/state.ts';
import type { Point } from '../../src/core/maths.ts';
import { snapshotOf } from './game.ts';

/** Where a cell of a logic game is in the viewport, by the labelled grid that lies over the board. */
export const centreOf = (game: Locator, cell: number): Promise<Point> =>
  game.evaluate(async (element: HTMLElement & { updateComplete: Promise<unknown> }, index) => {
    await element.updateComplete;
    const { x, y, width, height } = element
      .shadowRoot!.querySelectorAll('[role=gridcell]')
      [index].getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, cell);

export const boardStateOf = async (game: Locator): Promise<BoardState> =>
  (await snapshotOf(game)).state as BoardState;

/** The grid follows the zoom once a frame, so this waits for one. */
export async function cellSizeOf(game: Locator): Promise<number> {
  await game.evaluate(() => new Promise(requestAnimationFrame));
  return (await centreOf(game, 1)).x - (await centreOf(game, 0)).x;
}
