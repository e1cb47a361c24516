import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { readTranslation } from '../../scripts/translations/files.ts';
import { CACHING, visitor } from '../hub/visitor.ts';
import { deploy, nextVersion, offerUpdate } from '../support/deploy.ts';
import { type Game, inputsOf, whenReady } from '../support/game.ts';
import { addHostPage, openHost } from '../support/host.ts';
import { serve, type Site } from '../support/server.ts';

const [arabic, japanese] = ['ar', 'ja'].map(readTranslation);
const playInArabic = arabic['element.hud.playGame'].split('{')[0];

const languageFiles = ({ sent }: Site): string[] =>
  sent.map(({ path }) => path).filter((path) => /language-(?!worker)/.test(path));
const languagesSent = (site: Site): string[] => [
  ...new Set(languageFiles(site).map((path) => /language-(\w+)/.exec(path)![1])),
];
const showsHomeIn = (page: Page, translation): Promise<void> =>
  page.getByText(translation['hub.home.sloganEmphasis']).waitFor();
const whenControlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('an embed on a strict page fetches its own text in one language, and never shows English', async (t) => {
  const { site, context } = await visitor(t, {}, { cors: true });
  const host = await serve({ csp: `default-src 'none'; script-src ${site.url}; font-src ${site.url}` });
  t.after(host.stop);
  await context.addInitScript(() => {
    const labels = (globalThis.labels = new Set());
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'lang') labels.add(value);
      setAttribute.call(this, name, value);
    };
  });
  const options = { tag: 'bounce-ball', attributes: 'storage="off"', from: site };
  await openHost(context, host, options);
  assert.deepEqual(languageFiles(site), []);

  const { page, game, errors } = await openHost(context, host, { ...options, before: '<div lang="ar-EG">' });
  assert.deepEqual(await page.evaluate(() => [...globalThis.labels]), ['ar-EG']);
  await game.getByRole('button', { name: playInArabic }).waitFor();
  const [file, ...others] = languageFiles(site);
  const text = readFileSync(join(DIST, 'app', file), 'utf8');
  assert.deepEqual([others, errors], [[], []]);
  assert.match(text, /"bounce-ball\./);
  assert.doesNotMatch(text, /"(hub|server|board|zig-zag)\./);

  await game.evaluate((element: Game) => (element.lang = 'ja'));
  await game.getByRole('button', { name: japanese['element.hud.settings'] }).waitFor();
});

test('an embed whose language does not load plays in English', async (t) => {
  const { site, page } = await visitor(t);
  await page.route(/language-/, (route) => route.abort());
  await page.goto(addHostPage(site, { tag: 'zig-zag', attributes: 'lang="ar"' }));
  await whenReady(page.locator('zig-zag'));
  await page.getByRole('button', { name: 'Play Zig Zag' }).waitFor();
  assert.equal(await page.getByRole('application').getAttribute('dir'), 'ltr');
});

test('Arabic mirrors the bar, and leaves the board and its keys as they are', async (t) => {
  const { site, context } = await visitor(t);
  async function layout(lang: string) {
    const attributes = `lang="${lang}" level="3" storage="off" autoplay`;
    const { page, game } = await openHost(context, site, { tag: 'zig-zag', attributes });
    const [cell, bar] = await Promise.all(
      ['[role=gridcell]', '.hud .start'].map((part) => game.locator(part).first().boundingBox()),
    );
    await game.focus();
    for (const key of ['Enter', 'ArrowRight', 'ArrowDown', 'ArrowLeft']) await page.keyboard.press(key);
    return { cell, bar: bar!.x, log: await game.evaluate((element: Game) => element.snapshot().state) };
  }
  const [english, mirrored] = [await layout('en'), await layout('ar')];
  assert.deepEqual([mirrored.cell!.x, mirrored.log.marks], [english.cell!.x, english.log.marks]);
  assert.ok(mirrored.bar > english.bar + 100);
});

test('a change of direction moves the picture with the field', async (t) => {
  const { site, context } = await visitor(t, { viewport: { width: 844, height: 390 } });
  const css =
    'body { margin: 0 } zig-zag { width: 100vw; height: 100vh } zig-zag::part(field) { margin-inline-end: 300px }';
  const { page, game } = await openHost(context, site, {
    tag: 'zig-zag',
    attributes: 'storage="off" autoplay',
    css,
  });
  await game.evaluate((element: Game) => (element.lang = 'ar'));
  await game.locator('.frame[dir=rtl]').waitFor();
  // Level 1 starts in the top left corner.
  const cells = await game.getByRole('gridcell').all();
  const [from, to] = await Promise.all(cells.slice(0, 2).map((cell) => cell.boundingBox()));
  await page.mouse.move(from!.x + from!.width / 2, from!.y + from!.height / 2);
  await page.mouse.down();
  await page.mouse.move(to!.x + to!.width / 2, to!.y + to!.height / 2, { steps: 4 });
  await page.mouse.up();
  assert.equal((await inputsOf(game)).length, 1);
});

test('the app follows the browser, and works offline in the chosen language alone, after an update too', async (t) => {
  const { site, context, page } = await visitor(t, { ...CACHING, locale: 'ja-JP' });
  const select = page.locator('.language select');
  await page.goto(site.url);
  await showsHomeIn(page, japanese);
  await whenControlled(page);
  assert.deepEqual(languagesSent(site), ['ja']);

  await select.selectOption({ label: 'العربية' });
  await showsHomeIn(page, arabic);
  const manifest = await page.evaluate(async () => {
    const response = await fetch(document.querySelector<HTMLLinkElement>('link[rel=manifest]')!.href);
    return { ...(await response.json()), page: [document.documentElement.lang, document.dir] };
  });
  assert.deepEqual(
    [manifest.page, manifest.dir, manifest.description],
    [['ar', 'rtl'], 'rtl', arabic['hub.webManifest.description']],
  );

  site.sent.length = 0;
  deploy(site);
  await offerUpdate(page);
  const update = page.getByRole('button', { name: arabic['hub.frame.update'] });
  await update.waitFor();
  assert.deepEqual(languagesSent(site), ['ar']);
  await site.stop();
  await context.setOffline(true);
  await update.click();
  await nextVersion(page).waitFor({ state: 'attached' });
  await showsHomeIn(page, arabic);

  await select.selectOption('de');
  await page.getByText(arabic['hub.frame.languageNotLoaded']).waitFor();
  assert.equal(await select.inputValue(), 'ar');
});
