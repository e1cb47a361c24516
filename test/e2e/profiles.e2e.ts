// Two children on one tablet, against the real server. The tests are one story, in order.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import type { Archive } from '../../src/progress/archive.ts';
import { backupOf, open, submit, whenState, whenWalletHas } from '../hub/syncing.ts';
import { assertAccessible, browser, button, goHome, quickPlay } from '../hub/visitor.ts';
import { startServer } from '../server/harness.ts';
import { SMALL_PHONE } from '../support/browser.ts';
import { type Game, inputsOf } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { move, win } from '../games/arrow-escape/bot.ts';

const BEN = '<i>Ben</i>';

const server = await startServer({ site: join(DIST, 'app') });
const url = await server.listen();
after(server.stop);

const context = await browser.newContext(SMALL_PHONE);
const errors: string[] = [];
context.on('weberror', (error) => errors.push(error.error().message));
const tab = await context.newPage();
let second: Page;
let bensStorage: string;
let bensToken: string;

const tokenOf = (storage: string): Promise<string> =>
  tab.evaluate((key) => JSON.parse(localStorage[key]).token, `pocket-arcade/${storage}:sync`);
const themeOf = (page: Page) => page.locator('html').getAttribute('data-theme');
const levelsIn = ({ runs, saves }: Archive) => [
  runs.map(({ setup }) => setup.level),
  saves.map(({ origin }) => origin.setup.level),
];

async function accountOf(token: string): Promise<Archive> {
  const { changes } = (await server.call('POST /api/sync', { token, body: {} })).json();
  return { runs: [], saves: [], ...changes };
}

async function openLevel(page: Page, level: number): Promise<Locator> {
  await open(page, `arrow-escape?level=${level}`);
  await page.waitForFunction(() => (document.activeElement as Game).status === 'playing');
  return page.locator('arrow-escape');
}

async function winLevel(level: number): Promise<void> {
  const game = await openLevel(tab, level);
  await win(game, await finger(tab));
  await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await goHome(tab);
}

async function signUp(nickname: string): Promise<void> {
  await open(tab, 'cloud');
  await submit(tab, 'Nickname', nickname);
  await whenState(tab, 'Synced');
}

async function switchTo(page: Page, name: string): Promise<void> {
  await button(page, `Play as ${name}`).tap();
  await button(page, `Playing as ${name}`).waitFor();
}

test('someone who plays alone sees no profiles, and their progress becomes the first', async () => {
  await tab.goto(url);
  await winLevel(1);
  await whenWalletHas(tab, 'stars', 3);
  assert.doesNotMatch(await tab.locator('body').innerText(), /player/i);
  await button(tab, 'Theme').tap();
  await tab.getByRole('radio', { name: 'Neon' }).tap();
  await tab.keyboard.press('Escape');
  await signUp('Ada');

  await open(tab, 'backup');
  await tab.getByRole('link', { name: 'Give each player their own progress' }).tap();
  await button(tab, 'Edit Player 1').tap();
  await submit(tab, 'Name', 'Ada');
  await button(tab, 'Add a player').tap();
  await tab.getByRole('radio', { name: 'panda' }).tap();
  await submit(tab, 'Name', 'ada');
  await tab.getByRole('alert').getByText('Another player has that name.').waitFor();
  await assertAccessible(tab);
  await submit(tab, 'Name', BEN);
  await button(tab, `Edit ${BEN}`).waitFor();
});

test('two profiles play, sync to two accounts and see nothing of each other', async () => {
  await open(tab, '');
  await switchTo(tab, BEN);
  await whenWalletHas(tab, 'stars', 0);
  await whenWalletHas(tab, 'coins', 0);
  assert.equal(await themeOf(tab), 'light');
  assert.match(await quickPlay(tab).innerText(), /Number Nexus/);
  await winLevel(2);
  await move(await openLevel(tab, 3), await finger(tab));
  await signUp('Benny');

  bensStorage = await tab.evaluate(() => sessionStorage['pocket-arcade-profile']);
  bensToken = await tokenOf(bensStorage);
  const [adas, bens] = [await accountOf(await tokenOf('default')), await accountOf(bensToken)];
  assert.deepEqual([adas, bens].map(levelsIn), [
    [[1], []],
    [[2], [3]],
  ]);
  const download = tab.waitForEvent('download');
  assert.deepEqual(levelsIn(await backupOf(tab)), [[2], [3]]);
  assert.match((await download).suggestedFilename(), /^pocket-arcade-i-ben-i-[\d-]{10}\.json$/);
});

test('two tabs keep a profile each', async () => {
  second = await context.newPage();
  await second.goto(`${url}#/cloud`);
  await second.getByText('You are Benny').waitFor();
  await switchTo(second, 'Ada');
  await second.getByText('You are Ada').waitFor();
  assert.equal(await themeOf(second), 'neon');
  assert.deepEqual(levelsIn(await backupOf(second)), [[1], []]);

  await tab.reload();
  assert.equal((await inputsOf(await openLevel(tab, 3))).length, 1);
});

test('a switch asks first while a save is failing', async () => {
  await tab.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await move(tab.locator('arrow-escape'), await finger(tab));
  await open(tab, '');
  await button(tab, 'Play as Ada').tap();
  await tab.getByRole('dialog').getByText('This device’s storage is full. If you switch now').waitFor();
  await button(tab, 'Stay').tap();
  await button(tab, 'Play as Ada').tap();
  await Promise.all([tab.waitForEvent('load'), button(tab, 'Switch anyway').tap()]);
  await switchTo(tab, BEN);
});

test('removing a profile stops its game in another tab, and leaves only its account', async () => {
  await openLevel(tab, 3);
  await open(second, 'players');
  await button(second, `Edit ${BEN}`).tap();
  await button(second, 'Remove player').tap();
  await second.getByText(/^3 stars and \d+ coins$/).waitFor();
  await second.getByText('Their account stays').waitFor();
  await button(second, 'Keep player').and(second.locator(':focus')).waitFor();
  await second.keyboard.press('Tab');
  await second.keyboard.press('Enter');
  await second.getByText(`${BEN} is removed from this device.`).waitFor();

  await tab.getByText('has been removed from this device').waitFor();
  await tab.reload();
  await button(tab, 'Play as Ada').tap();
  await whenWalletHas(tab, 'stars', 3);
  assert.equal(await tab.locator('hub-switcher').count(), 0);
  const stored = await tab.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => name!),
    ...Object.keys(localStorage),
  ]);
  assert.deepEqual(
    stored.filter((name) => name.includes(bensStorage)),
    [`pocket-arcade/${bensStorage}:profile`],
  );
  assert.deepEqual(levelsIn(await accountOf(bensToken))[0], [2]);
  assert.deepEqual(errors, []);
});
