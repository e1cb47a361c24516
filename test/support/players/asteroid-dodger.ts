import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import { type Hand, tap } from '../gestures.ts';

/** The opening wave leaves the middle clear for the first seconds. */
export const unhurried = 'mode="classic"';

/** A point in the viewport, low in the left (-1) or the right half. */
export async function half(game: Locator, side: number): Promise<Point> {
  const { x, y, width, height } = (await game.boundingBox())!;
  return { x: x + width * (0.5 + side / 4), y: y + height * 0.85 };
}

/** A nudge each way, which leaves the ship about where it was. */
export async function move(game: Locator, hand: Hand): Promise<void> {
  for (const side of [-1, 1]) await tap(hand, await half(game, side));
}
