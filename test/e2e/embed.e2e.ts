// Every game must be a good guest on somebody else's page.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import type { Page } from 'playwright-core';
import { TAGS } from '../../scripts/project.ts';
import { launch, PHONE } from '../support/browser.ts';
import { inputsOf, playerOf, start, statusOf } from '../support/game.ts';
import { drag, finger } from '../support/gestures.ts';
import { type Host, openHost, scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';

const players = await Promise.all(TAGS.map(playerOf));
const browser = await launch();
const cdn = await serve({ cors: true, base: '/arcade/' });
const blog = await serve();
const strict = await serve({ csp: "default-src 'self'" });
after(() => Promise.all([browser.close(), cdn.stop(), blog.stop(), strict.stop()]));

const globalsOf = (page: Page) => page.evaluate(() => Reflect.ownKeys(window).map(String));
const scrollOf = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollY));
const loadedFonts = (page: Page) =>
  page.evaluate(
    async () => [...(await document.fonts.ready)].filter((font) => font.status === 'loaded').length,
  );

/** Brings in what a game loads late. */
async function openDialogs({ page, game }: Host): Promise<void> {
  await game.getByRole('button', { name: 'Settings' }).first().tap();
  await game.getByRole('button', { name: 'Reset' }).first().waitFor();
  assert.ok((await loadedFonts(page)) > 0);
}

async function loadsDexie({ requests }: Host): Promise<boolean> {
  const scripts = requests.filter((url) => url.endsWith('.js'));
  const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
  return texts.some((text) => text.includes('DexieError'));
}

// A page costs seconds in software rendering, so each one answers several questions.
for (const [index, tag] of TAGS.entries()) {
  const player = players[index];
  const box = `${tag} { width: 320px; height: 480px }`;
  const attributes = `seed="guest" ${player.unhurried}`;

  async function assertPlays({ page, game, errors }: Host): Promise<void> {
    await game.tap();
    await player.move(game, await finger(page));
    assert.notEqual((await inputsOf(game)).length, 0);
    assert.deepEqual(errors, []);
  }

  test(`<${tag}> on another origin, scaled to half size by its host`, async (t) => {
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    const options = { tag, from: cdn, attributes, css: `${box} body { transform: scale(0.5) }` };
    const first = await openHost(context, blog, options);

    await t.test('plays from one script tag', () => assertPlays(first));
    const played = await inputsOf(first.game);
    await first.page.close();
    const host = await openHost(context, blog, options);

    await t.test('keeps a move made just before the tab closes', async () => {
      assert.deepEqual(await inputsOf(host.game), played);
      assert.equal(await loadsDexie(host), true);
    });

    await t.test('writes no globals and contacts no third origin', async () => {
      await start(host.game);
      await openDialogs(host);
      const own = [cdn.url, `${blog.url}host-`, 'blob:'];
      const requests = [...first.requests, ...host.requests];
      assert.deepEqual(
        requests.filter((url) => !own.some((prefix) => url.startsWith(prefix))),
        [],
      );
      const globals = await globalsOf(host.page);
      blog.files.set('bare.html', '');
      await host.page.goto(`${blog.url}bare.html`);
      const standard = await globalsOf(host.page);
      assert.deepEqual(
        globals.filter((name) => !standard.includes(name)),
        [],
      );
    });
  });

  test(`<${tag}> on a long page under default-src 'self', its script loaded from two URLs`, async (t) => {
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    const host = await openHost(context, strict, {
      tag,
      attributes: `storage="off" ${attributes}`,
      before: `${scriptTag(`embed/${tag}.js?again`)}<input id="comment">`,
      css: `${box} body { padding: 380px 0 2000px }`,
    });
    const { page, game } = host;

    await t.test('lets a swipe scroll the host while it is idle', async () => {
      const ended = page.evaluate(() => new Promise((resolve) => addEventListener('scrollend', resolve)));
      await drag(await finger(page), [
        { x: 160, y: 760 },
        { x: 160, y: 560 },
      ]);
      await ended;
      assert.ok((await scrollOf(page)) > 0);
      assert.equal(await statusOf(game), 'idle');
    });

    await t.test('plays, and holds the host still under a drag', async () => {
      await page.evaluate(() => scrollTo(0, 300));
      await assertPlays(host);
      assert.equal(await scrollOf(page), 300);
    });

    await t.test("leaves the keys of a host's field alone", async () => {
      await page.locator('#comment').tap();
      const inputs = await inputsOf(game);
      await page.keyboard.type('a dzp1');
      assert.equal(await page.locator('#comment').inputValue(), 'a dzp1');
      assert.deepEqual(await inputsOf(game), inputs);
    });

    await t.test('shows its dialogs in its own typeface, with no violation', async () => {
      await openDialogs(host);
      assert.deepEqual(host.errors, []);
    });

    await t.test('with storage="off" never loads Dexie, and stores nothing', async () => {
      assert.equal(await loadsDexie(host), false);
      assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    });
  });
}
