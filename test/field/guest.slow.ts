// Hosts that require Trusted Types, zoom, listen for keys, or move the element to another document.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import type { Locator } from 'playwright-core';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, start, statusOf } from '../support/game.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGame, holdTimeIfFast, movesOf } from './games.ts';

const csp = "default-src 'self'; require-trusted-types-for 'script'";
const [browser, site] = await Promise.all([launchBlind(), serve({ csp })]);
after(() => Promise.all([browser.close(), site.stop()]));
site.files.set('empty.html', '<!doctype html><meta name="viewport" content="width=device-width">');

const restart = (game: Locator) => game.evaluate((element: Game) => (element.restart(), element.ready));

const lookOf = (game: Locator) =>
  game.locator('.menu [part=dialog]').evaluate(async (dialog) => {
    const { borderRadius, backgroundColor, font } = getComputedStyle(dialog);
    return { borderRadius, backgroundColor, faces: (await dialog.ownerDocument.fonts.load(font)).length };
  });

forEachGame('as a guest', async (t, subject) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await holdTimeIfFast(subject, context);
  const { page, game, errors } = await openHost(
    context,
    site,
    embedOf(subject, 'storage="off" seed="guest" muted'),
  );
  await start(game);

  await t.test('under Trusted Types it starts, and a logic game has its worker', async () => {
    assert.deepEqual([await statusOf(game), page.workers().length], ['playing', subject.hint ? 1 : 0]);
  });

  await t.test('under CSS zoom, a move lands where it looks', async () => {
    await page.evaluate(() => void (document.body.style.zoom = '0.7'));
    await assertTakesMove(subject, game);
    // Only the right half steers right, and unzoomed, this point would be in the left.
    if (subject.movesAreFree) {
      await restart(game);
      await page.touchscreen.tap(130, 200);
      assert.ok(Number((await movesOf(game))[0]) > 0);
    }
    await page.evaluate(() => void (document.body.style.zoom = ''));
  });

  await t.test('the page hears none of the game’s keys, and Escape only once it is paused', async () => {
    await page.evaluate(`window.heard = [];
      for (const type of ['keydown', 'keyup']) addEventListener(type, ({ key }) => heard.push(type + ' ' + key));`);
    await restart(game);
    await game.focus();
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'Space'])
      await page.keyboard.press(key);
    // The first Escape may only drop what is in hand.
    while ((await statusOf(game)) === 'playing') await page.keyboard.press('Escape');
    await game.getByRole('button', { name: 'Settings' }).last().press('Enter');
    await game.locator('[name=musicVolume]').press('ArrowLeft');
    await page.keyboard.press('Escape');
    await game.getByRole('heading', { name: 'Paused' }).waitFor();
    assert.deepEqual(await page.evaluate('heard'), []);
    await page.keyboard.press('Escape');
    assert.deepEqual(
      [await page.evaluate('heard'), await statusOf(game)],
      [['keydown Escape', 'keyup Escape'], 'paused'],
    );
  });

  const atHome = await lookOf(game);
  await t.test('moved into an iframe, it keeps its styles and typeface', async () => {
    await game.evaluate(async (element) => {
      const frame = document.body.appendChild(
        Object.assign(document.createElement('iframe'), { src: 'empty.html' }),
      );
      await new Promise((resolve) => frame.addEventListener('load', resolve));
      element.style.cssText = 'width: 320px; height: 480px';
      frame.contentDocument!.body.append(Object.assign(window, { moved: element }).moved);
    });
    assert.deepEqual(await lookOf(page.frameLocator('iframe').locator(subject.tag)), atHome);
  });

  await t.test('moved into a pop-out window, it plays there', async () => {
    const [popup] = await Promise.all([
      context.waitForEvent('page'),
      page.evaluate("void (window.popup = open('empty.html'))"),
    ]);
    await popup.waitForLoadState();
    await page.evaluate('popup.document.body.style.margin = 0; popup.document.body.append(moved)');
    const moved = popup.locator(subject.tag);
    assert.deepEqual(await lookOf(moved), atHome);
    await restart(moved);
    await assertTakesMove(subject, moved);
  });
  assert.deepEqual(errors, []);
});
