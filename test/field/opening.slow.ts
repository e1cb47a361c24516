// What a game waits for as it opens, and that waiting for less loses no save.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { move, win } from '../games/zig-zag/bot.ts';
import { CACHING, scriptsWith, visitor, whenCached } from '../hub/visitor.ts';
import { ALL_GAMES } from '../support/all-games.ts';
import { HOLD_TIME } from '../support/frames.ts';
import { type Game, snapshotOf, statusOf, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { leaveGame, pause, runOf } from './games.ts';

const ASSETS = readdirSync(join(DIST, 'app/assets'));
const [STORAGE] = scriptsWith('OpenFailedError', ASSETS);
const [APP] = scriptsWith('hub-app', ASSETS);
const [HOME] = scriptsWith('hub-outlet', ASSETS);
const [MANIFESTS] = scriptsWith('siege-breaker', ASSETS);
const [ADD_ONS] = scriptsWith('hub-shared-run', ASSETS);
const [DIALOGS] = scriptsWith('class="tap-shield"', ASSETS);
const SOUND = ASSETS.find((name) => name.startsWith('realtime-player-'))!;

/** Holds a file back until `release`. `asked` resolves once the page wants it. */
async function holdBack(page: Page, file: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const asked = page.waitForRequest(`**/${file}`);
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return { asked, release };
}

async function open(page: Page, url: string, tag = 'zig-zag'): Promise<Locator> {
  await page.goto('about:blank');
  await page.goto(`${url}#/${tag}`, { waitUntil: 'commit' });
  const game = page.locator(tag);
  await whenReady(game);
  return game;
}

/** The home screen reads behind every write that has begun. */
async function leaveSaved(page: Page): Promise<void> {
  await leaveGame(page);
  await page.getByText('Level 1').first().waitFor();
}

for (const { tag } of ALL_GAMES)
  test(`a link fetches ${tag} before the app has come, and needs nothing more to play`, async (t) => {
    const { site, context, page, errors } = await visitor(t, {}, { csp: `default-src 'self'` });
    await context.addInitScript(HOLD_TIME);
    const app = await holdBack(page, APP);
    await page.goto(`${site.url}#/${tag}?seed=friend`, { waitUntil: 'commit' });
    await page.locator(`head > link[href*="/${tag}-"]`).waitFor({ state: 'attached' });
    const early = await page.evaluate(() =>
      Array.from(document.querySelectorAll<HTMLLinkElement & HTMLScriptElement>('head > link, script')).map(
        ({ href, src }) => href ?? src,
      ),
    );
    const others = ALL_GAMES.filter((other) => other.tag !== tag).map((other) => other.tag);
    assert.deepEqual(
      early.filter((url) =>
        [...others, STORAGE, HOME, MANIFESTS, ADD_ONS].some((name) => url.includes(name)),
      ),
      [],
    );
    // Any other script is left unanswered.
    await page.route(
      ({ href }) => href.endsWith('.js') && !early.includes(href),
      () => {},
    );
    app.release();
    await whenReady(page.locator(tag));
    assert.equal(await page.locator(tag).evaluate((game: Game) => game.status), 'playing');
    assert.deepEqual(errors, []);
  });

test('a home screen that cannot be fetched says so, and a reload brings it', async (t) => {
  const { site, page } = await visitor(t);
  await page.route(`**/${HOME}`, (route) => route.abort());
  await open(page, site.url);
  await leaveGame(page);
  const again = page.getByRole('alert').getByRole('button', { name: 'Try again' });
  await again.waitFor();
  await page.unroute(`**/${HOME}`);
  await again.click();
  await page.locator('.cards').waitFor();
});

test('a hint that is asked for before its price has come waits for it', async (t) => {
  const { site, page, errors } = await visitor(t);
  const addOns = await holdBack(page, ADD_ONS);
  const game = await open(page, site.url);
  await game.getByRole('button', { name: 'Hint' }).tap();
  assert.deepEqual((await runOf(game)).moves, []);
  addOns.release();
  await page.waitForFunction(`document.querySelector('zig-zag').snapshot().state.hint`);
  assert.deepEqual(errors, []);
});

test('a game whose prices and rewards cannot be fetched plays on, and its hints are free', async (t) => {
  const { site, page } = await visitor(t);
  await page.route(`**/${ADD_ONS}`, (route) => route.abort());
  const game = await open(page, site.url);
  await game.getByRole('button', { name: 'Hint' }).tap();
  await page.waitForFunction(`document.querySelector('zig-zag').snapshot().state.hint`);
});

for (const [tag, name] of [
  ['asteroid-dodger', 'Pause'],
  ['asteroid-dodger', 'Settings'],
  ['number-link', 'Levels'],
])
  test(`${name} stops ${tag} before the dialogs have come, and its dialog does not wait for sound`, async (t) => {
    const { site, context, page, errors } = await visitor(t);
    await context.addInitScript(HOLD_TIME);
    const dialogs = await holdBack(page, DIALOGS);
    const sound = await holdBack(page, SOUND);
    const game = await open(page, site.url, tag);
    await game.getByRole('button', { name }).tap();
    assert.equal(await statusOf(game), 'paused');
    dialogs.release();
    await Promise.all([game.getByRole('dialog', { name }).waitFor(), sound.asked]);
    await game.evaluate((element: Game) => element.closeDialog());
    assert.equal(await statusOf(game), 'playing');
    assert.deepEqual(errors, []);
  });

/** It says Play until the run's first tick. */
const GO_ON = /^(Play|Resume) Zig Zag/;

test('a player can go on without dialogs that are overdue, and none opens unasked when they come', async (t) => {
  const { site, page, errors } = await visitor(t);
  const dialogs = await holdBack(page, DIALOGS);
  const sound = await holdBack(page, SOUND);
  const game = await open(page, site.url);
  await game.getByRole('button', { name: 'Settings' }).tap();
  await game.getByRole('button', { name: GO_ON }).tap();
  dialogs.release();
  // Sound is asked for once the dialogs are there.
  await sound.asked;
  assert.equal(await statusOf(game), 'playing');
  assert.equal(await game.getByRole('dialog').count(), 0);
  assert.deepEqual(errors, []);
});

test('Pause stops a game whose dialogs cannot be fetched, which says so and can go on', async (t) => {
  const { site, page } = await visitor(t);
  await page.route(`**/${DIALOGS}`, (route) => route.abort());
  const game = await open(page, site.url);
  await game.getByText('The menus and sound did not load').waitFor();
  await game.getByRole('button', { name: 'Dismiss' }).tap();
  await game.getByRole('button', { name: 'Pause' }).tap();
  assert.equal(await statusOf(game), 'paused');
  await game.getByRole('button', { name: GO_ON }).tap();
  assert.equal(await statusOf(game), 'playing');
});

test('an address that changes while the home screen loads is followed, and so is Back', async (t) => {
  const { site, page, errors } = await visitor(t);
  const home = await holdBack(page, HOME);
  await page.goto(site.url, { waitUntil: 'commit' });
  await page.locator('hub-app').waitFor({ state: 'attached' });
  await page.evaluate(`location.hash = '#/zig-zag'`);
  home.release();
  await page.locator('zig-zag .surface.playing').waitFor();
  assert.match(await page.title(), /Zig Zag/);
  await page.goBack();
  await page.locator('.hero').waitFor();
  assert.deepEqual(errors, []);
});

test('what a new player does before storage has come is saved', async (t) => {
  const { site, page, errors } = await visitor(t);
  const storage = await holdBack(page, STORAGE);
  const game = await open(page, site.url);
  await move(game, await finger(page));
  await pause(game);
  const run = await runOf(game);
  assert.notDeepEqual(run.moves, []);

  // The same game, opened again, has to wait for that save though there is still no database.
  await leaveGame(page);
  await page.evaluate(`location.hash = '#/zig-zag'`);
  await page.locator('zig-zag .frame').waitFor();
  await page.evaluate('indexedDB.databases()');
  storage.release();
  await whenReady(game);
  assert.deepEqual(await runOf(game), run);
  await leaveSaved(page);
  assert.deepEqual(await runOf(await open(page, site.url)), run);
  assert.deepEqual(errors, []);
});

test('a level that is won before storage has come counts, and is not left open', async (t) => {
  const { site, page, errors } = await visitor(t);
  const storage = await holdBack(page, STORAGE);
  await win(await open(page, site.url), await finger(page));
  storage.release();
  await leaveGame(page);
  await page.locator('.wallet-stars b', { hasText: /[1-9]/ }).waitFor();
  assert.equal((await snapshotOf(await open(page, site.url))).origin.setup.level, 2);
  assert.deepEqual(errors, []);
});

const LISTINGS = {
  'lists its databases': '',
  'cannot list them': 'delete IDBFactory.prototype.databases',
  'refuses to list them': `IDBFactory.prototype.databases = () => Promise.reject(new DOMException('', 'SecurityError'))`,
};
for (const [name, script] of Object.entries(LISTINGS))
  test(`a saved run is waited for, in a browser that ${name}`, async (t) => {
    const { site, context, page, errors } = await visitor(t);
    await context.addInitScript(`{ ${script} }`);
    const game = await open(page, site.url);
    await move(game, await finger(page));
    const run = await runOf(game);
    await leaveSaved(page);

    const storage = await holdBack(page, STORAGE);
    const opening = open(page, site.url);
    await storage.asked;
    await page.locator('zig-zag .frame').waitFor();
    await page.evaluate('new Promise((resolve) => requestIdleCallback(resolve))');
    storage.release();
    assert.deepEqual(await runOf(await opening), run);
    assert.deepEqual(errors, []);
  });

test('what is slow to make waits until the game is playable, or is never made', async (t) => {
  const { site, context, page } = await visitor(t);
  await context.addInitScript(`{
    window.made = [];
    for (const [owner, name] of [[window, 'AudioContext'], [Intl, 'NumberFormat']])
      owner[name] = new Proxy(owner[name], { construct: (real, args) => (made.push(name), new real(...args)) });
    addEventListener('game-status', ({ target }) => (window.atReady ??= target.ready.then(() => [...made])));
  }`);
  await page.goto(`${site.url}#/elsewhere`);
  await page.getByText('No such game').click();
  await page.evaluate(`location.hash = '#/zig-zag'`);
  await page.waitForFunction(`made.includes('AudioContext')`);
  assert.deepEqual(await page.evaluate('atReady'), []);
  assert.deepEqual(await page.evaluate('made'), ['AudioContext']);
});

test('the app is cached only once the game has opened, or the player has given up on it', async (t) => {
  const { site, page } = await visitor(t, CACHING);
  const rules = await holdBack(
    page,
    ASSETS.find((name) => name.startsWith('zig-zag-'))!,
  );
  await page.goto(`${site.url}#/zig-zag`, { waitUntil: 'commit' });
  await Promise.all([rules.asked, page.locator('hub-game .loading').waitFor()]);
  const fetched = await page.evaluate(() =>
    Array.from(document.querySelectorAll('link'), ({ href }) => href).concat(
      performance.getEntriesByType('resource').map(({ name }) => name),
    ),
  );
  assert.deepEqual(scriptsWith('SKIP_WAITING', fetched), []);
  await leaveGame(page);
  await whenCached(page);
});
