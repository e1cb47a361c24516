import type { Locator } from 'playwright-core';
import type { BoardState } from '../../src/board/rules/state.ts';
import { distance, type Point } from '../../src/core/maths.ts';
import { centreOf as centreInWorld, type Shape } from '../../src/logic/shape.ts';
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

/** From world units to the viewport, by where the labelled grid has its first two cells. */
export async function viewportMapOf(game: Locator, shape: Shape): Promise<(point: Point) => Point> {
  const [first, second] = await Promise.all([centreOf(game, 0), centreOf(game, 1)]);
  const scale = distance(first, second);
  const origin = centreInWorld(shape, 0);
  return ({ x, y }) => ({ x: first.x + (x - origin.x) * scale, y: first.y + (y - origin.y) * scale });
}

export const boardStateOf = async (game: Locator): Promise<BoardState> =>
  (await snapshotOf(game)).state as BoardState;

/** The grid follows the zoom once a frame, so this waits for one. */
export async function cellSizeOf(game: Locator): Promise<number> {
  await game.evaluate(() => new Promise(requestAnimationFrame));
  return (await centreOf(game, 1)).x - (await centreOf(game, 0)).x;
}
