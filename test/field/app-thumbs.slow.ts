// Back, Escape and double taps in the app.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { PRICES } from '../../src/progress/stats/prices.ts';
import { collectErrors, launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, statusOf } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { serve } from '../support/server.ts';
import { centreOf, doubleTap, flick } from '../support/slips.ts';
import { forEachGame, movesOf, pause } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

const KEY_NAMES = /\b(Keys|keys|Space|Enter|Shift|Backspace|WASD|Escape(?<!Arrow Escape))\b/;

/** The hash of each history entry up to the current one, once there are that many. */
async function assertEntries(page: Page, ...hashes: string[]): Promise<void> {
  await page.waitForFunction(`navigation.currentEntry.index === ${hashes.length - 1}`);
  const entries = await page.evaluate<string[]>('navigation.entries().map(({ url }) => new URL(url).hash)');
  assert.deepEqual(entries.slice(0, hashes.length), hashes);
}

async function open(t: TestContext, hash: string, options = {}) {
  const context = await browser.newContext({ ...SMALL_PHONE, ...options });
  t.after(() => context.close());
  const page = await context.newPage();
  const errors = collectErrors(page);
  await page.goto(site.url + hash);
  await page.locator('.tabs').waitFor();
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name, exact: true }).last();
  return {
    page,
    errors,
    button,
    press: (name: string | RegExp) => waitOutDoubleTap(page).then(() => button(name).tap()),
    back: () => page.evaluate(() => history.back()),
    playing: () => page.locator('.surface.playing').waitFor(),
    visit: (next: string) => page.evaluate((to) => location.assign(to), next),
  };
}

forEachGame('in the app', async (t, { tag, definition }) => {
  const { page, errors, button, press, back, playing } = await open(t, '#/');
  const game = page.locator(tag);
  const [HOME, GAME] = ['#/', `#/${tag}`];
  const card = page.locator(`.card a[href="${GAME}"]`);
  async function openMenu(): Promise<void> {
    // A run that is about to end would take its menu away.
    if (definition.rules.tick) await game.evaluate((element: Game) => (element.restart(), element.ready));
    await pause(game);
    await button('Resume').waitFor();
    await assertEntries(page, HOME, GAME, GAME);
  }

  await t.test('a double tap on its card only opens it', async () => {
    await doubleTap(card, playing);
    assert.deepEqual(await movesOf(game), []);
    await assertEntries(page, HOME, GAME);
  });

  await t.test('How to play gives its prices, and names no keys', async () => {
    // A new player may have started in an expansion, which sells nothing.
    const [mode] = Object.keys(definition.modes);
    await game.evaluate((element: Game, it) => Object.assign(element, it).ready, { mode });
    await playing();
    await openMenu();
    await press('How to play');
    assert.doesNotMatch(await game.locator('.help').innerText(), KEY_NAMES);
    const isLogicGame = await game.evaluate((element) => 'hint' in element);
    const price = isLogicGame ? PRICES.hint : tag === 'number-nexus' ? PRICES.powerUp : undefined;
    const note = game.locator('[slot=help]').filter({ visible: true });
    assert.equal((await note.allInnerTexts()).join().match(/(\d+) coins/)?.[1], price?.toString());
  });

  await t.test('Back closes one dialog at a time, and then leaves', async () => {
    await back();
    await button('Resume').waitFor();
    await assertEntries(page, HOME, GAME, GAME);
    await back();
    await playing();
    await assertEntries(page, HOME, GAME);
    await back();
    await card.tap();
    await playing();
  });

  await t.test('Resume and Escape close the menu, and leave no entry', async () => {
    for (const close of [() => press('Resume'), () => page.keyboard.press('Escape')]) {
      await openMenu();
      await close();
      await playing();
      await assertEntries(page, HOME, GAME);
    }
  });

  await t.test('a reload in the menu plays on, and Home from the menu takes its entry', async () => {
    await openMenu();
    await page.reload();
    await playing();
    await assertEntries(page, HOME, GAME);
    await openMenu();
    await game.locator('a[slot=home]').dispatchEvent('click');
    await card.waitFor();
    await assertEntries(page, HOME, GAME, HOME);
  });
  assert.deepEqual(errors, []);
});

test('Back closes the editor’s panel, and then the editor', async (t) => {
  const { page, press, back, playing, visit } = await open(t, '#/');
  await visit('#/pixel-bazooka');
  await playing();
  for (const name of ['Pause', /^Level editor/]) await press(name);
  const editor = page.getByRole('dialog', { name: 'Level editor' });
  for (const closed of [page.getByRole('button', { name: 'New level' }), editor]) {
    await closed.waitFor();
    await back();
    await closed.waitFor({ state: 'detached' });
    await assertEntries(page, '#/', '#/pixel-bazooka', '#/pixel-bazooka');
  }
});

test('Back and Escape refuse a hint’s price, and play goes on', async (t) => {
  const { page, press, back, playing, visit } = await open(t, '#/');
  await visit('#/zig-zag');
  await playing();
  for (const name of ['Hint', 'Play it']) await press(name);
  for (const refuse of [back, () => page.keyboard.press('Escape')]) {
    await press('Hint');
    await page.locator('.hint-offer').waitFor();
    await refuse();
    await playing();
    await assertEntries(page, '#/', '#/zig-zag');
    assert.equal(await statusOf(page.locator('zig-zag')), 'playing');
  }
});

test('a level chosen in a dialog keeps its address, and Forward finds no dialog', async (t) => {
  const { page, press, playing, visit } = await open(t, '#/');
  await visit('#/zig-zag?level=3');
  await playing();
  await page.waitForURL(/mode=/);
  await press('Levels');
  await waitOutDoubleTap(page);
  await page.locator('.tiles button').first().tap();
  await page.waitForURL(/level=1\b/);
  const { hash } = new URL(page.url());
  await assertEntries(page, '#/', hash);

  const game = await page.locator('zig-zag').elementHandle();
  await page.evaluate('navigation.forward().finished.then(() => {}, () => {})');
  await assertEntries(page, '#/', hash);
  assert.ok(await game!.evaluate(({ isConnected }) => isConnected));
});

test('the app’s own dialogs close on Back, and take a double tap as one', async (t) => {
  const { page, errors, button, press, back, visit } = await open(t, '#/');
  const dialog = page.locator('dialog[open]');
  const pages = [
    ['#/players', 'Add a player', 'Cancel'],
    ['#/backup', /^Erase/, /^Keep/],
  ] as const;
  for (const [hash, opener, closer] of pages) {
    await visit(hash);
    await doubleTap(button(opener), () => dialog.waitFor());
    await assertEntries(page, '#/', hash, hash);
    await back();
    await dialog.waitFor({ state: 'detached' });
    await assertEntries(page, '#/', hash);

    await press(opener);
    await page.evaluate('window.clicks = 0; document.body.onclick = () => void clicks++');
    await doubleTap(button(closer), () => dialog.waitFor({ state: 'detached' }));
    assert.equal(await page.evaluate('clicks'), 1);
    await assertEntries(page, '#/', hash);
    await back();
    await assertEntries(page, '#/');
  }
  assert.deepEqual(errors, []);
});

test('a double tap on a tab, a row, a notice or Continue is one click, and no page names a key', async (t) => {
  const { page, button, playing, visit } = await open(t, '#/');
  async function assertClicksOnce(target: Locator, next: () => Promise<unknown>): Promise<void> {
    await page.evaluate('window.clicks = 0; document.body.onclick = () => void clicks++');
    await doubleTap(target, next);
    assert.equal(await page.evaluate('clicks'), 1);
    assert.doesNotMatch(await page.locator('body').innerText(), KEY_NAMES);
  }
  const title = (name: string) => () => page.getByRole('heading', { name, level: 1 }).waitFor();
  await assertClicksOnce(page.locator('.tabs .more-tab'), title('More'));
  await assertClicksOnce(page.locator('.page-lists a[href="#/backup"]'), title('Backup'));

  // On plain HTTP the home screen has a notice to dismiss.
  await page.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false })");
  await visit('#/');
  await assertClicksOnce(button('Got it'), () => button('Got it').waitFor({ state: 'hidden' }));

  await visit('#/arrow-escape');
  await playing();
  await assertClicksOnce(page.locator('a[slot=home]'), () => page.locator('.hero').waitFor());
  await assertClicksOnce(page.locator('.hero .primary'), playing);
  assert.deepEqual(await movesOf(page.locator('arrow-escape')), []);
});

test('a flick that scrolls nothing does not swallow the next tap', async (t) => {
  const { page, button, playing, visit } = await open(t, '#/');
  await visit('#/zig-zag');
  await playing();
  const game = page.locator('zig-zag');
  const openMenu = () => pause(game).then(() => button('Resume').waitFor());
  const SIDEWAYS = { x: 120, y: 0 };
  const flicks = {
    'as play stops': () => flick(page, { x: 150, y: 260 }, { x: 0, y: -110 }, openMenu),
    'across the tools': async () => flick(page, await centreOf(button('Levels')), SIDEWAYS),
    'across the menu': () => openMenu().then(() => flick(page, { x: 150, y: 260 }, SIDEWAYS)),
    'beside the menu': () => openMenu().then(() => flick(page, { x: 4, y: 300 }, SIDEWAYS)),
  };
  for (const [name, gesture] of Object.entries(flicks))
    await t.test(name, async () => {
      await game.evaluate((element: Game) => element.start());
      await playing();
      await waitOutDoubleTap(page);
      await gesture();
      await openMenu();
      await button('How to play').tap();
      await game.locator('.help').waitFor();
    });
});
