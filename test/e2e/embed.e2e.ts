// Every game must be a good guest on somebody else's page.
import assert from 'node:assert/strict';
import { after, describe, test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { TAGS } from '../../scripts/project.ts';
import { launch, PHONE } from '../support/browser.ts';
import { inputsOf, playerOf, snapshotOf, start, statusOf } from '../support/game.ts';
import { drag, finger } from '../support/gestures.ts';
import { type Host, type HostOptions, openHost, scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';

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

for (const tag of TAGS) {
  const player = await playerOf(tag);
  const box = `${tag} { width: 320px; height: 480px }`;
  const longPage = `${box} body { padding: 400px 0 2000px }`;
  const defaults = { tag, from: cdn, attributes: `seed="guest" ${player.unhurried}`, css: box };

  async function open(t: TestContext, options: Partial<HostOptions> = {}, site = blog): Promise<Host> {
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    return openHost(context, site, { ...defaults, ...options });
  }

  async function assertPlays({ page, game, errors }: Host): Promise<void> {
    await game.tap();
    await player.move(game, await finger(page));
    assert.equal((await inputsOf(game)).length, 1);
    assert.deepEqual(errors, []);
  }

  /** Brings in what a game loads late. */
  async function openDialogs({ page, game }: Host): Promise<void> {
    await game.getByRole('button', { name: 'Settings' }).first().tap();
    await game.getByRole('button', { name: 'Reset' }).first().waitFor();
    await page.waitForLoadState('networkidle');
  }

  describe(`<${tag}> as an embed`, () => {
    test('plays on another origin from one script tag, with no globals and no third origin', async (t) => {
      const host = await open(t);
      await assertPlays(host);
      await openDialogs(host);
      assert.ok((await loadedFonts(host.page)) > 0);
      const strangers = host.requests.filter(
        (url) => !url.startsWith(cdn.url) && !url.startsWith(`${blog.url}host-`),
      );
      assert.deepEqual(strangers, []);

      const bare = await host.page.context().newPage();
      blog.files.set('bare.html', '');
      await bare.goto(`${blog.url}bare.html`);
      const standard = await globalsOf(bare);
      const added = (await globalsOf(host.page)).filter((name) => !standard.includes(name));
      assert.deepEqual(added, []);
    });

    test("plays under default-src 'self', in its own typeface", async (t) => {
      const host = await open(t, { from: strict }, strict);
      await assertPlays(host);
      await openDialogs(host);
      assert.ok((await loadedFonts(host.page)) > 0);
      assert.deepEqual(host.errors, []);
    });

    test('plays when its script is loaded from two URLs', async (t) => {
      await assertPlays(await open(t, { before: scriptTag(`${blog.url}embed/${tag}.js`) }));
    });

    test('plays when host CSS scales it to half size', async (t) => {
      await assertPlays(await open(t, { css: `${box} body { transform: scale(0.5) }` }));
    });

    test('lets a swipe scroll the host while it is idle', async (t) => {
      const { page, game } = await open(t, { css: longPage });
      await drag(
        await finger(page),
        [
          { x: 160, y: 760 },
          { x: 160, y: 460 },
        ],
        8,
      );
      await page.waitForFunction(() => scrollY > 0);
      assert.equal(await statusOf(game), 'idle');
    });

    test('holds the host still under a drag in play', async (t) => {
      const host = await open(t, { css: longPage });
      await host.page.evaluate(() => scrollTo(0, 300));
      await assertPlays(host);
      assert.equal(await scrollOf(host.page), 300);
    });

    test("leaves the keys of a host's field alone", async (t) => {
      const { page, game } = await open(t, { before: '<input id="comment">' });
      await start(game);
      await page.locator('#comment').tap();
      await page.keyboard.type('a d wsnp123');
      assert.equal(await page.locator('#comment').inputValue(), 'a d wsnp123');
      assert.deepEqual(await inputsOf(game), []);
    });

    test('keeps a move made just before the tab closes', async (t) => {
      const { page, game } = await open(t);
      await game.tap();
      await player.move(game, await finger(page));
      const { id, log } = await snapshotOf(game);
      await page.close();
      assert.equal(log.length, 1);

      const reopened = await openHost(page.context(), blog, defaults);
      const resumed = await snapshotOf(reopened.game);
      assert.deepEqual({ id: resumed.id, log: resumed.log }, { id, log });
    });

    test('with storage="off" never loads Dexie, and stores nothing', async (t) => {
      const loadsDexie = async ({ requests }: Host) => {
        const scripts = requests.filter((url) => url.endsWith('.js'));
        const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
        return texts.some((text) => text.includes('DexieError'));
      };
      assert.equal(await loadsDexie(await open(t)), true);

      const host = await open(t, { attributes: `storage="off" ${defaults.attributes}` });
      await assertPlays(host);
      await openDialogs(host);
      assert.equal(await loadsDexie(host), false);
      assert.deepEqual(await host.page.evaluate(() => indexedDB.databases()), []);
      assert.equal(await host.page.evaluate(() => localStorage.length), 0);
    });
  });
}
