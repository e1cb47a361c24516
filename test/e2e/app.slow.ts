import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergeByKeys, stateOf, whenPlaying } from '../hub/playing.ts';
import {
  assertAccessible,
  button,
  CACHING,
  goHome,
  IPHONE,
  quickPlay,
  visitor,
  whenCached,
  whenFilled,
} from '../hub/visitor.ts';
import { launchWithProfile } from '../support/browser.ts';
import { serve } from '../support/server.ts';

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
    const { site, page, errors } = await visitor(t, CACHING, { base, csp: "default-src 'self'" });
    await page.goto(site.url);
    await whenCached(page);
    const unwanted = site.sent.filter(({ path }) => /^(embed|screenshots)\/|-512/.test(path));
    assert.deepEqual(unwanted, []);
    await site.stop();

    await quickPlay(page).tap();
    const { id, score } = await mergeByKeys(await whenPlaying(page));
    await goHome(page);
    await page.getByText('Level 1').waitFor();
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

test('on iOS, Install explains the Share menu and offers a backup, except in the installed app', async (t) => {
  const { site, page } = await visitor(t, IPHONE);
  await page.goto(site.url);
  await button(page, 'Install').tap();
  assert.match(await page.getByRole('dialog').innerText(), /Share[^]*Add to Home Screen/);
  const download = page.waitForEvent('download');
  await button(page, 'Carry my progress over').tap();
  assert.match((await download).suggestedFilename(), /^pocket-arcade-.*\.json$/);
  await page.getByText('open Backup and import it').waitFor();
  await assertAccessible(page);
  await button(page, 'Got it').tap();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await page.addInitScript('navigator.standalone = true');
  await page.reload();
  await quickPlay(page).waitFor();
  assert.equal(await button(page, 'Install').count(), 0);
});

test('with storage blocked, the home screen says so and the game plays', async (t) => {
  const { site, page, errors } = await visitor(t, CACHING);
  await page.addInitScript(`{
    const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
    IDBFactory.prototype.open = ServiceWorkerContainer.prototype.register = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  }`);
  await page.goto(site.url);
  await page.getByText(/not being saved.*blocks storage/).waitFor();
  await quickPlay(page).tap();
  assert.equal((await mergeByKeys(await whenPlaying(page))).moves, 1);
  assert.deepEqual(errors, []);
});

test('a game that cannot be fetched says so, and opens on a second try', async (t) => {
  const { site, context, page } = await visitor(t);
  await page.goto(site.url);
  await whenFilled(page);
  await context.setOffline(true);
  await quickPlay(page).tap();
  await page.getByText('Number Nexus did not load').waitFor();
  await context.setOffline(false);
  await button(page, 'Try again').tap();
  await whenPlaying(page);
});
