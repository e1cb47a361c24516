import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import type { Run } from '../../src/core/run.ts';
import { formatReplay } from '../../src/core/formats.ts';
import type { TestedGame } from '../support/all-games.ts';
import { type Game, inputsOf, snapshotOf, start } from '../support/game.ts';
import { pictureOf } from './picture.ts';
import type { Tab } from './tab.ts';

const DEFAULT_KEYS = ['Space', 'ArrowRight', 'Space', 'ArrowDown', 'Space', 'ArrowLeft', 'Space', 'ArrowUp'];
const MOST_ROUNDS = 20;
/** More than a backdrop has alone, and less than it has with sprites. */
const MIN_EDGE_SHARE = 0.01;

/** Goes round the game's keys until one of them logs an input. */
async function playByKeys(tab: Tab, game: Locator, keys: string[]): Promise<void> {
  const before = (await inputsOf(game)).length;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const key of keys) {
      await tab.engine.press(key);
      if ((await inputsOf(game)).length > before) return;
    }
  }
  assert.fail('No key logged an input.');
}

const watchToEnd = (game: Locator, run: Run): Promise<void> =>
  game.evaluate(async (element: Game & { watch(replay: string): Promise<void> }, replay) => {
    await element.watch(replay);
    while (element.status === 'watching')
      await new Promise((resolve) => element.addEventListener('game-status', resolve, { once: true }));
  }, formatReplay(run));

export async function checkGame(t: TestContext, tab: Tab, bot: TestedGame, recordings: Run[]): Promise<void> {
  const game = await tab.openEmbed(bot.tag, `${bot.calmAttributes} seed="engines" speed="16" storage="off"`);

  await t.test('takes the mouse', async () => {
    await start(game);
    await bot.move(game, tab.engine.mouse);
    assert.notDeepEqual(await inputsOf(game), []);
  });

  await t.test('draws its scene', async () => {
    const { colours, edges } = await pictureOf(tab, game);
    assert.ok(
      colours > 500 && edges > (bot.minEdgeShare ?? MIN_EDGE_SHARE),
      `${colours} colours, and ${edges} of the pixels on an edge`,
    );
  });

  await t.test('takes keys', async () => {
    await game.evaluate((element: Game) => {
      element.restart();
      return element.ready;
    });
    await playByKeys(tab, game, bot.keys ?? DEFAULT_KEYS);
  });

  await t.test('ends its replays in the same state as Node', async () => {
    // No pixel is looked at from here on, and each is slow to draw without a GPU.
    await game.evaluate((element) => void Object.assign(element.style, { width: '160px', height: '240px' }));
    for (const run of recordings) {
      await watchToEnd(game, run);
      const { tick, state } = await snapshotOf(game);
      assert.deepEqual(
        { tick, state },
        JSON.parse(JSON.stringify({ tick: run.data.tick, state: run.state })),
      );
    }
  });

  assert.deepEqual(await tab.errors(), []);
}
