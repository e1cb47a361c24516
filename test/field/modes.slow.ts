// Choosing packs, skipping ahead and the time trial, on the production build.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import { boardStateOf } from '../support/board.ts';
import { collectErrors, launchBlind, PHONE } from '../support/browser.ts';
import { type Game, playerOf, snapshotOf, start, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { serve } from '../support/server.ts';

const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

async function open(t: TestContext, tag: string, query = '') {
  const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'block' });
  t.after(() => context.close());
  const page = await context.newPage();
  const errors = collectErrors(page);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(`${site.url}#/${tag}${query}`);
  const game = page.locator(tag);
  const button = (name: string | RegExp) => game.getByRole('button', { name }).last();
  const [bot, hand] = await Promise.all([playerOf(tag), finger(page)]);
  return { page, game, errors, requests, button, win: () => bot.win!(game, hand) };
}

async function begin(game: Locator): Promise<void> {
  await whenReady(game);
  await start(game);
}

const setupOf = async (game: Locator) => (await snapshotOf(game)).origin.setup;

test('a level with a flag opens those before it once it is won, in its own pack alone', async (t) => {
  const { page, game, errors, requests, button, win } = await open(t, 'arrow-escape');
  const loadedPacks = () => requests.some((url) => url.includes('puzzles-packs'));
  await begin(game);
  await button(/^Levels/).tap();
  await button(/^Packs/).tap();
  await button('Mirrors: 0 levels won').tap();
  assert.equal(loadedPacks(), false);
  await button('Level 19, win it to skip ahead').tap();
  await whenReady(game);
  assert.equal(loadedPacks(), true);
  await button(/^Levels/).tap();
  assert.ok(await button('Level 18, locked').isDisabled());
  await button('Close').tap();
  await win();
  await button('Next level').tap();
  await whenReady(game);

  await page.goto(site.url);
  await page.getByText('Level 20').waitFor();
  await page.getByLabel(/(Resume|Play) Arrow Escape/).tap();
  await begin(game);
  assert.deepEqual(await setupOf(game), { mode: 'mirrors', level: 20 });
  await button(/^Levels/).tap();
  await button('Level 19, 3 of 3 stars').waitFor();
  assert.ok(await button('Level 18, 0 of 3 stars').isEnabled());
  await button(/^Packs/).tap();
  await button('Mirrors: 1 level won, 3 stars').waitFor();
  await button('Levels: 0 levels won').tap();
  await button('Level 2, locked').waitFor();
  assert.deepEqual(errors, []);
});

test("a pack's last level leads to the other packs, and there is none after it", async (t) => {
  const { page, game, button, win } = await open(t, 'arrow-escape', '?mode=mirrors&level=150');
  await begin(game);
  await win();
  await game.getByRole('heading', { name: 'Mirrors finished!' }).waitFor();
  await button('Another pack').tap();
  await button(/^Locks/).waitFor();
  await page.goto(`${site.url}#/arrow-escape?mode=mirrors&level=151`);
  await page.getByText('has levels 1 to 150').waitFor();
});

test('free play deals the kind that is chosen, at a size that it has', async (t) => {
  const { game, button } = await open(t, 'zig-zag', '?mode=easy&size=12');
  await begin(game);
  await button(/^Levels/).tap();
  await button(/^Free play/).tap();
  await game.getByRole('radio', { name: 'Hexes' }).tap();
  await game.getByRole('radio', { name: 'Medium' }).tap();
  await button(/^Play$/).tap();
  await whenReady(game);
  assert.deepEqual(await setupOf(game), { mode: 'hexes-medium', size: 9 });
});

test('a time trial goes on after a reload, sets a best, and can be watched', async (t) => {
  const { page, game, errors, win } = await open(t, 'zig-zag', '?mode=time-trial');
  await begin(game);
  for (let board = 1; board <= 5; board++) {
    await game.getByText(`${board}/5`).waitFor();
    if (board === 3) {
      const { puzzle } = await boardStateOf(game);
      await page
        .getByRole('link', { name: /Home|All games/i })
        .first()
        .tap();
      await page.getByLabel('Resume Zig Zag').waitFor();
      await page.reload();
      await page.getByLabel('Resume Zig Zag').tap();
      await begin(game);
      assert.deepEqual((await boardStateOf(game)).puzzle, puzzle);
    }
    await win();
  }
  await game.getByText('New best').waitFor();
  const { state: _state, ...recording } = await snapshotOf(game);
  const score = await game.evaluate((element: Game) => element.score);
  await game.evaluate((element: Game, text) => element.watch(text), JSON.stringify({ ...recording, score }));
  await game.getByText('2/5').waitFor();
  assert.deepEqual(errors, []);
});
