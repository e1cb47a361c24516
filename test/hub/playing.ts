import { MOST_BUBBLES } from '../../src/games/number-nexus/state.ts';

/** Waits until the hub has started and focused its game. */
export async function whenPlaying(page) {
  await page.waitForFunction(() => document.activeElement.status === 'playing');
  return page.locator('number-nexus');
}

export const stateOf = (game) =>
  game.evaluate((element) => {
    const { id, state } = element.snapshot();
    return { id, score: element.score, moves: state.moves };
  });

/** Makes one merge in a focused Number Nexus, trying each bubble in turn. */
export async function mergeByKeys(game) {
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
