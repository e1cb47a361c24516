// No game may disturb the page that embeds it, or be disturbed by it. Frameworks and Node are in test/package/.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { HOLD_TIME } from '../support/frames.ts';
import { start } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { type Host, openHost, scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGame, movesOf, pause } from './games.ts';

const RESTYLING = `html { font-size: 40px; direction: rtl; color-scheme: dark }
  * { font: italic small-caps 900 30px/3 serif !important; color: red !important; box-sizing: content-box;
      letter-spacing: 5px; text-transform: uppercase; text-align: right; text-indent: 2em; white-space: pre;
      text-shadow: 1px 1px blue; cursor: wait }
  div, button, canvas, input, svg { margin: 9px !important; border: 9px solid !important }`;

const browser = await launchBlind();
const cdn = await serve({ cors: true, base: '/arcade/' });
const blog = await serve();
const strict = await serve({ csp: "default-src 'self'" });
after(() => Promise.all([browser.close(), cdn.stop(), blog.stop(), strict.stop()]));
blog.files.set('bare.html', '');

const globalsOf = (page: Page) => page.evaluate(() => Reflect.ownKeys(window).map(String));

/** Loads what a game defers. */
async function openDialogs({ game }: Host): Promise<void> {
  await game.getByRole('button', { name: 'Settings' }).first().tap();
  await game.getByRole('button', { name: 'Reset' }).first().waitFor();
}

/** The size and the text style of all that the element shows. */
const stylesOf = (game: Locator) =>
  game.evaluate(async ({ shadowRoot }) => {
    await document.fonts.ready;
    const inherited = /^(font|text|color|direction|letter|line-h|white-space|cursor|box-sizing)/;
    const names = [...getComputedStyle(document.body)].filter((name) => inherited.test(name));
    return [...shadowRoot!.querySelectorAll('.frame, .frame *')].map((node) => {
      const style = getComputedStyle(node);
      return [
        node.localName,
        style.width,
        style.height,
        ...names.map((name) => style.getPropertyValue(name)),
      ].join();
    });
  });

async function loadsDexie({ requests }: Host): Promise<boolean> {
  const scripts = requests.filter((url) => url.endsWith('.js'));
  const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
  return texts.some((text) => text.includes('DexieError'));
}

forEachGame('on a page of another origin', async (t, subject) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await context.addInitScript(HOLD_TIME);
  const options = { ...embedOf(subject, 'seed="guest"', 'body { transform: scale(0.5) }'), from: cdn };
  const first = await openHost(context, blog, options);

  await t.test('scaled to half size, it takes taps where they look', async () => {
    await first.game.tap();
    await waitOutDoubleTap(first.page);
    await assertTakesMove(subject, first.game);
    assert.deepEqual(first.errors, []);
  });
  // A fast game saves each second and at a pause. Its save as the tab closes is one that the browser may drop.
  if (subject.definition.frequentInput) await pause(first.game);
  const played = await movesOf(first.game);
  await first.page.close();
  const host = await openHost(context, blog, options);

  await t.test('it keeps a move made just before the tab closes', async () => {
    assert.deepEqual(await movesOf(host.game), played);
    assert.equal(await loadsDexie(host), true);
  });

  await t.test('it looks the same when the host restyles all round it', async () => {
    await openDialogs(host);
    const plain = await stylesOf(host.game);
    await host.page.addStyleTag({ content: RESTYLING });
    assert.deepEqual(await stylesOf(host.game), plain);
  });

  await t.test('it writes no globals and contacts no third origin', async () => {
    await start(host.game);
    const own = [cdn.url, `${blog.url}host-`, 'blob:'];
    const foreign = [...first.requests, ...host.requests].filter(
      (url) => !own.some((at) => url.startsWith(at)),
    );
    const globals = await globalsOf(host.page);
    await host.page.goto(`${blog.url}bare.html`);
    const standard = await globalsOf(host.page);
    assert.deepEqual([foreign, globals.filter((name) => !standard.includes(name))], [[], []]);
  });

  await host.page.close();
  const guarded = await openHost(context, strict, {
    ...embedOf(subject, 'storage="off"'),
    before: scriptTag(`embed/${subject.tag}.js?again`),
  });
  const { page, game, errors } = guarded;

  await t.test("loaded from two URLs under default-src 'self', it plays in its own typeface", async () => {
    await game.tap();
    await waitOutDoubleTap(page);
    await assertTakesMove(subject, game);
    await openDialogs(guarded);
    assert.ok(
      await page.evaluate(async () =>
        [...(await document.fonts.ready)].some((font) => font.status === 'loaded'),
      ),
    );
    assert.deepEqual(errors, []);
  });

  await t.test('with storage="off" it never loads Dexie, and stores nothing', async () => {
    assert.equal(await loadsDexie(guarded), false);
    assert.deepEqual(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length]), [
      [],
      0,
    ]);
  });
});
