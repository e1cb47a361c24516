import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import type { Bot } from '../../support/bot.ts';
import { tap } from '../../support/gestures.ts';
import { begin, fly } from './pilot.ts';
import * as voyage from './voyage/pilot.ts';

/** A point in the viewport, low in the left (-1) or the right half. */
export async function half(game: Locator, side: number): Promise<Point> {
  const { x, y, width, height } = (await game.boundingBox())!;
  return { x: x + width * (0.5 + side / 4), y: y + height * 0.85 };
}

export const bot: Bot = {
  movesAreFree: true,
  // In an endless mode it lets go after three minutes, and the next rock ends the run.
  play: (run) => (run.setup.mode === 'voyage' ? voyage.flyForStars(run) : fly(run, 180).advance(Infinity)),
  // A nudge each way, which leaves the ship about where it was.
  async move(game, hand) {
    for (const side of [-1, 1]) await tap(hand, await half(game, side));
  },
  // The opening wave leaves the middle clear for the first seconds.
  calmAttributes: 'mode="classic"',
  minEdgeShare: 0.049,
  expansions: { voyage: { minEdgeShare: 0.03 } },
  achievementRuns: [
    ...['classic', 'storm'].map((mode) => ({ setup: { mode }, seed: 'b' })),
    ...voyage.LEVELS.map((level) => ({ setup: { mode: 'voyage', level } })),
  ],
  engineRuns: () => [
    fly(begin('drawn'), 45),
    ...[15, 18].map((level) => voyage.fly(voyage.begin(level), voyage.DARING)),
  ],
};
