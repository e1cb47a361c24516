import type { Locator, Page } from 'playwright-core';
import { MOST_BUBBLES, type State } from '../../src/games/number-nexus/rules/state.ts';
import type { Game } from '../support/game.ts';

/** Waits until the hub has started and focused its game. */
export async function whenPlaying(page: Page) {
  await page.waitForFunction(() => (document.activeElement as Game).status === 'playing');
  return page.locator('number-nexus');
}

export const stateOf = (game: Locator) =>
  game.evaluate((element: Game) => {
    const { id, state } = element.snapshot();
    return { id, score: element.score, moves: (state as State).moves };
  });

/** Makes one merge in a focused Number Nexus, trying each bubble in turn. */
export async function mergeByKeys(game: Locator) {
  const before = await stateOf(game);
  for (let bubble = 0; bubble < MOST_BUBBLES; bubble++) {
    for (const keys of [['n', 'Space', 'n', 'Space'], ['Space'], ['Escape']]) {
      for (const key of keys) await game.page().keyboard.press(key);
      const now = await stateOf(game);
      if (now.moves > before.moves) return now;
    }
  }
  throw new Error('No keys merged any bubbles.');
}
