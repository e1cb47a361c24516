// What a clumsy thumb does. Each touch carries its own time, so a double tap stays one on a slow machine.
import type { Locator, Page } from 'playwright-core';
import type { Point } from '../../src/core/maths.ts';
import { waitOutDoubleTap } from './gestures.ts';

export async function centreOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function withTouch(
  page: Page,
  use: (send: (type, after: number, at?: Point) => Promise<unknown>) => Promise<void>,
) {
  await waitOutDoubleTap(page);
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  await use((type, after, at) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at ? [at] : [],
      timestamp: (began + after) / 1000,
    }),
  );
  await session.detach();
  await waitOutDoubleTap(page);
}

/** `between` runs after the first tap, as to wait for the next screen. */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>): Promise<void> {
  await target.tap({ trial: true });
  await doubleTapAt(target.page(), await centreOf(target), between);
}

export async function doubleTapAt(page: Page, at: Point, between?: () => Promise<unknown>): Promise<void> {
  await withTouch(page, async (send) => {
    await send('touchStart', 0, at);
    await send('touchEnd', 40);
    await between?.();
    await send('touchStart', 200, { x: at.x + 4, y: at.y - 3 });
    await send('touchEnd', 240);
  });
}

/** A slow swipe by `by`, which ends at rest and so does not fling. */
export const swipe = (page: Page, from: Point, by: Point): Promise<void> =>
  withTouch(page, async (send) => {
    await send('touchStart', 0, from);
    for (let step = 1; step <= 8; step++)
      await send('touchMove', step * 20, { x: from.x + (by.x * step) / 8, y: from.y + (by.y * step) / 8 });
    await send('touchEnd', 400);
  });

/** A quick swipe by `by`, which would fling. `during` runs once the finger is down. */
export async function flick(
  page: Page,
  from: Point,
  by: Point,
  during?: () => Promise<unknown>,
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  const send = (type, step: number) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints:
        type === 'touchEnd' ? [] : [{ x: from.x + (by.x * step) / 4, y: from.y + (by.y * step) / 4 }],
      timestamp: (began + 8 * step) / 1000,
    });
  await send('touchStart', 0);
  await during?.();
  for (const step of [1, 2, 3, 4]) await send('touchMove', step);
  await send('touchEnd', 4.5);
}
