import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import { DIST } from '../../scripts/project.ts';
import { collectErrors, launch, launchWithProfile, PHONE } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { mergeByKeys, stateOf, whenPlaying } from '../hub/playing.ts';

const APP = join(DIST, 'app');
// The smallest phone is the hardest to lay out, and the quickest to draw without a GPU.
const viewport = { width: 320, height: 480 };
const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' };

const browser = await launch();
after(() => browser.close());

/** A first-time visitor's blank tab, and a site of their own. */
async function visitor(t, device = {}, hosting = {}) {
  const site = await serve(hosting);
  const context = await browser.newContext({ ...PHONE, viewport, reducedMotion: 'reduce', ...device });
  t.after(() => Promise.all([context.close(), site.stop()]));
  const page = await context.newPage();
  return { site, context, page, errors: collectErrors(page) };
}

const quickPlay = (page) => page.getByRole('link', { name: /Number Nexus/ }).first();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const whenCached = (page) => page.getByText('Ready to play offline').waitFor();
const goHome = (page) => page.getByRole('link', { name: 'Home' }).click();

/** Replaces the site with a version in which every asset has another name, and the old names are gone. */
function deploy(site) {
  const assets = readdirSync(join(APP, 'assets'));
  const rename = (text) => assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  const read = (path) =>
    path.endsWith('.woff2') ? readFileSync(join(APP, path)) : rename(readFileSync(join(APP, path), 'utf8'));
  for (const name of assets) {
    site.files.set(`assets/next-${name}`, read(`assets/${name}`));
    site.files.set(`assets/${name}`, 'This file is gone.');
  }
  site.files.set('index.html', read('index.html'));
  site.files.set('sw.js', read('sw.js').replaceAll(/revision:"/g, '$&next-'));
}

const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const nextVersion = (page) => page.locator('script[src*="/next-"]');

test('Chromium finds the app installable, and every picture in its manifest as declared', async (t) => {
  const site = await serve({ base: '/arcade/' });
  const context = await launchWithProfile();
  t.after(() => Promise.all([context.close(), site.stop()]));
  const page = await context.newPage();
  await page.goto(site.url);
  await whenCached(page);
  const session = await context.newCDPSession(page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);

  const { errors, data } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots, ...shortcuts.flatMap((each) => each.icons)]) {
    const actual = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(actual, sizes, src);
  }
});

for (const base of ['/', '/games/arcade/']) {
  test(`at ${base}, with the server stopped, an unopened game plays and a reload resumes it`, async (t) => {
    const { site, page, errors } = await visitor(t, {}, { base, csp: "default-src 'self'" });
    await page.goto(site.url);
    await whenCached(page);
    const unwanted = site.sent.filter(({ path }) => /^(embed|screenshots)\/|-512/.test(path));
    assert.deepEqual(unwanted, []);
    await site.stop();

    await quickPlay(page).tap();
    const { id, score } = await mergeByKeys(await whenPlaying(page));
    await goHome(page);
    await page.getByText(`Best ${score}`).waitFor();
    await page.goto(`${site.url}?from=a-friend`);
    await page.getByRole('link', { name: 'Resume Number Nexus' }).last().tap();
    await whenPlaying(page);

    await page.reload();
    const game = await whenPlaying(page);
    assert.deepEqual(await stateOf(game), { id, score, moves: 1 });
    assert.equal((await mergeByKeys(game)).moves, 2);
    assert.deepEqual(errors, []);
  });
}

test('an update waits for consent, and never interrupts a game in another tab', async (t) => {
  const { site, context, page: player, errors } = await visitor(t);
  await player.goto(site.url);
  await whenCached(player);
  const idler = await context.newPage();
  await idler.goto(site.url);
  await whenCached(idler);
  await quickPlay(player).tap();
  const game = await whenPlaying(player);
  const run = await mergeByKeys(game);

  deploy(site);
  await lookForUpdate(idler);
  await button(idler, 'Update').waitFor();
  assert.equal(await nextVersion(idler).count(), 0);
  assert.equal(await button(player, 'Update').count(), 0);
  await button(idler, 'Update').click();
  await nextVersion(idler).waitFor({ state: 'attached' });

  await button(player, 'Settings').click();
  await player.getByText('Music volume').waitFor();
  await player.keyboard.press('Escape');
  assert.equal(await nextVersion(player).count(), 0);
  await player.goBack();
  await nextVersion(player).waitFor({ state: 'attached' });
  await quickPlay(player).tap();
  assert.deepEqual(await stateOf(await whenPlaying(player)), run);
  assert.deepEqual(errors, []);
});

test('after an update elsewhere, an old tab opens a game that it never opened', async (t) => {
  const { site, context, page } = await visitor(t);
  await page.goto(site.url);
  await whenCached(page);
  // Only the home screen reloads by itself, so this tab stays on the old version.
  const old = await context.newPage();
  await old.goto(`${site.url}#/elsewhere`);
  await old.getByText('No such game').waitFor();

  deploy(site);
  await lookForUpdate(page);
  await button(page, 'Update').click();
  await nextVersion(page).waitFor({ state: 'attached' });

  await old.goto(`${site.url}#/number-nexus`);
  assert.equal((await mergeByKeys(await whenPlaying(old))).moves, 1);
  assert.equal(await nextVersion(old).count(), 0);
});

test('keys alone open a game; back, forward and unknown addresses work', async (t) => {
  const { site, page } = await visitor(t);
  await page.goto(site.url);
  await quickPlay(page).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const game = await whenPlaying(page);
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...viewport });
  assert.equal(await page.title(), 'Number Nexus · Pocket Arcade');

  await page.goBack();
  await quickPlay(page).and(page.locator(':focus')).waitFor();
  assert.equal(await game.count(), 0);
  await page.goForward();
  await whenPlaying(page);

  await page.goto(`${site.url}#/chess`);
  assert.match(await page.getByRole('main').innerText(), /nothing at chess/);
  await page.getByRole('link', { name: 'See all games' }).click();
  await quickPlay(page).waitFor();
});

test('a link chooses the setup, and the address follows the player from there', async (t) => {
  const { site, page } = await visitor(t);
  const setupOf = (game) => game.evaluate((element) => element.snapshot().origin.setup);
  await page.goto(`${site.url}#/number-nexus?mode=timed&seed=friday`);
  const game = await whenPlaying(page);
  assert.deepEqual(await setupOf(game), { mode: 'timed', seed: 'friday' });

  await game.evaluate((element) => Object.assign(element, { mode: 'moves' }));
  await page.waitForURL(/mode=moves/);
  await page.reload();
  assert.deepEqual(await setupOf(await whenPlaying(page)), { mode: 'moves', seed: 'friday' });
});

test('gameConfig mirrors the open game, and the home screen keeps its theme', async (t) => {
  const { site, page } = await visitor(t);
  const theme = () => page.locator('html').getAttribute('data-theme');
  await page.goto(`${site.url}#/number-nexus`);
  await whenPlaying(page);
  assert.equal(await page.evaluate(() => window.gameConfig.scheme), 'cosmic');

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Neon' }).check();
  await page.waitForFunction(() => window.gameConfig.theme === 'neon');
  await page.goto(`${site.url}#/`);
  await quickPlay(page).waitFor();
  assert.equal(await page.evaluate(() => 'gameConfig' in window), false);
  assert.equal(await theme(), 'neon');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.locator('html[data-theme=neon]').waitFor();
});

test('Install opens the browser’s prompt, and goes once the app is installed', async (t) => {
  const { site, page } = await visitor(t);
  const offer = () =>
    page.evaluate(`dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) }),
    )`);
  await page.goto(site.url);
  await quickPlay(page).waitFor();
  assert.equal(await button(page, 'Install').count(), 0);
  await offer();
  await button(page, 'Install').click();
  assert.equal(await page.evaluate(() => window.prompted), true);

  await offer();
  await button(page, 'Install').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await button(page, 'Install').waitFor({ state: 'detached' });
});

test('on iOS, Install explains the Share menu, except in the installed app', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  await page.goto(site.url);
  await button(page, 'Install').tap();
  assert.match(await page.getByRole('dialog').innerText(), /Share[^]*Add to Home Screen/);
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await button(page, 'Got it').tap();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await page.addInitScript('navigator.standalone = true');
  await page.reload();
  await quickPlay(page).waitFor();
  assert.equal(await button(page, 'Install').count(), 0);
});

test('with storage blocked, the home screen says so and the game plays', async (t) => {
  const { site, page, errors } = await visitor(t);
  await page.addInitScript(`{
    const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
    IDBFactory.prototype.open = ServiceWorkerContainer.prototype.register = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  }`);
  await page.goto(site.url);
  await page.getByText('progress is not saved').waitFor();
  await quickPlay(page).tap();
  assert.equal((await mergeByKeys(await whenPlaying(page))).moves, 1);
  assert.deepEqual(errors, []);
});

test('a game that cannot be fetched says so, and opens on a second try', async (t) => {
  const { site, context, page } = await visitor(t, { serviceWorkers: 'block' });
  await page.goto(site.url);
  await page.getByText('Link equal bubbles').waitFor();
  await context.setOffline(true);
  await quickPlay(page).tap();
  await page.getByText('Number Nexus did not load').waitFor();
  await context.setOffline(false);
  await button(page, 'Try again').tap();
  await whenPlaying(page);
});

test('a returning player sees their game at once, and nothing shifts as progress arrives', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  await page.goto(`${site.url}#/number-nexus`);
  await mergeByKeys(await whenPlaying(page));
  await goHome(page);
  await page.getByText('Best').waitFor();
  await page.addInitScript(`window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map((shift) => shift.value)))
      .observe({ type: 'layout-shift', buffered: true });`);
  await page.reload();
  await page.getByText('Best').waitFor();
  await whenCached(page);
  const { y, height } = await quickPlay(page).boundingBox();
  assert.ok(y + height <= viewport.height, `The button ends at ${y + height}`);
  await page.screenshot();
  assert.deepEqual(await page.evaluate(() => window.shifts), []);
});

test('axe finds no violation on any screen, and the default theme follows the system', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  const check = async () => assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await page.goto(site.url);
  await whenCached(page);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await check();
  }
  for (const theme of ['neon', 'wooden']) {
    await page.locator('html').evaluate((html, name) => (html.dataset.theme = name), theme);
    await check();
  }
  await page.goto(`${site.url}#/chess`);
  await page.getByText('No such game').waitFor();
  await check();
  await page.goto(`${site.url}#/number-nexus`);
  await whenPlaying(page);
  await check();
});
