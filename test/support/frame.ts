import type { Locator, Page } from 'playwright-core';
import type { Point } from '../../src/core/maths.ts';
import type { Hand } from './gestures.ts';

/** A hand that takes points in an iframe's own viewport. */
export function handInside(iframe: Locator, hand: Hand): Hand {
  const onPage = async ({ x, y }: Point) => {
    const corner = await iframe.evaluate((frame) => {
      const { left, top } = frame.getBoundingClientRect();
      return { x: left + frame.clientLeft, y: top + frame.clientTop };
    });
    return { x: x + corner.x, y: y + corner.y };
  };
  return {
    press: async (at) => hand.press(await onPage(at)),
    move: async (to) => hand.move(await onPage(to)),
    release: hand.release,
  };
}

/** Resolves to a function that waits for a frame's message of some type, and gives the details of all such. */
export async function recordMessages(page: Page) {
  await page.addInitScript(
    `window.posted = []; addEventListener('message', ({ data }) => posted.push(data));`,
  );
  return async (type: string, count = 1) => {
    const found = await page.waitForFunction(
      ([wanted, least]) => {
        const all = globalThis['posted'].filter((message) => message.type === wanted);
        return all.length >= least && all.map(({ detail }) => detail);
      },
      [type, count] as const,
    );
    return found.jsonValue();
  };
}
