import { MOST_BUBBLES } from '../../src/games/number-nexus/state.ts';

export const stateOf = (game) =>
  game.evaluate((element) => {
    const { id, state } = element.snapshot();
    return { id, score: element.score, moves: state.moves };
  });

/** Makes one merge in a focused Number Nexus, trying each bubble in turn. */
export async function mergeByKeys(game) {
  const before = await stateOf(game);
  for (let bubble = 0; bubble < MOST_BUBBLES; bubble++) {
    for (const key of ['n', 'Space', 'n', 'Space', 'Space', 'Escape']) {
      await game.page().keyboard.press(key);
      const now = await stateOf(game);
      if (now.moves > before.moves) return now;
    }
  }
  throw new Error('No keys merged any bubbles.');
}
