import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Point } from '../../src/core/maths.ts';
import { DOUBLE_TAP_MS } from '../../src/element/tap-guard.ts';

/** A finger or a mouse, in CSS pixels of the viewport. Its events are trusted, and can scroll the page. */
export interface Hand {
  press: (at: Point) => Promise<unknown>;
  move: (to: Point) => Promise<unknown>;
  release: () => Promise<unknown>;
}

export type TouchType = 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel';

/** Each call lists every finger that is down, oldest first. */
export type Fingers = (type: TouchType, ...points: Point[]) => Promise<unknown>;

/** The page's context needs `hasTouch`. */
export async function fingers(page: Page): Promise<Fingers> {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
}

export async function finger(page: Page): Promise<Hand> {
  const touch = await fingers(page);
  return {
    press: (at) => touch('touchStart', at),
    move: (to) => touch('touchMove', to),
    release: () => touch('touchEnd'),
  };
}

export const mouse = (page: Page): Hand => ({
  press: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
  move: ({ x, y }) => page.mouse.move(x, y),
  release: () => page.mouse.up(),
});

export async function tap(hand: Hand, at: Point): Promise<void> {
  await hand.press(at);
  await hand.release();
}

/** Presses at the first point, passes through the others in `steps` moves each, and lets go. */
export async function drag(hand: Hand, path: Point[], steps = 4): Promise<void> {
  await hand.press(path[0]);
  for (const [leg, to] of path.slice(1).entries()) {
    const from = path[leg];
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      await hand.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }
  await hand.release();
}

/** After this, a tap is no longer the second of a double tap, wherever it lands. */
export const waitOutDoubleTap = (_page: Page): Promise<void> => setTimeout(DOUBLE_TAP_MS + 20);
