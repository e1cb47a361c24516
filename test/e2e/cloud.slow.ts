// One player with a phone and a laptop, against the real server. The tests are one story, in order.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { runOf } from '../../src/progress/records.ts';
import { issueCode } from '../../src/server/accounts/codes.ts';
import {
  backupOf,
  catchUp,
  disconnect,
  open,
  reconnect,
  submit,
  whenState,
  whenWalletHas,
} from '../hub/syncing.ts';
import {
  assertAccessible,
  browser,
  button,
  goHome,
  IPHONE,
  pauseAndTap,
  scriptsWith,
} from '../hub/visitor.ts';
import { startServer } from '../server/harness.ts';
import { SMALL_PHONE } from '../support/browser.ts';
import { type Game, inputsOf, snapshotOf } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { move, win } from '../games/arrow-escape/bot.ts';
import { serve } from '../support/server.ts';

const YEAR = 365 * 86_400_000;

const server = await startServer({ site: join(DIST, 'app') });
const url = await server.listen();
const errors: string[] = [];
after(server.stop);

async function newDevice(options = {}) {
  const context = await browser.newContext({ ...SMALL_PHONE, ...options });
  const page = await context.newPage();
  /** Every request for anything but one of the app's files. */
  const calls: { url: string; body: string }[] = [];
  const files: string[] = [];
  context.on('request', (request) => {
    if (request.method() === 'GET' && !request.url().includes('/api/')) files.push(request.url());
    else calls.push({ url: request.url(), body: request.postData() ?? '' });
  });
  page.on('pageerror', ({ message }) => errors.push(message));
  return Object.assign(page, { calls, files });
}

const [phone, laptop] = [await newDevice(IPHONE), await newDevice()];
let recoveryCode: string;

const told = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const whenStars = (page: Page, count: number) => whenWalletHas(page, 'stars', count);

async function openLevel(page: Page, level: number): Promise<Locator> {
  await open(page, `arrow-escape?level=${level}`);
  await page.waitForFunction(() => (document.activeElement as Game).status === 'playing');
  return page.locator('arrow-escape');
}

async function winLevel(page: Page, level: number): Promise<void> {
  const game = await openLevel(page, level);
  await win(game, await finger(page));
  await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await goHome(page);
}

test('nothing leaves the device, and no sync code loads, until the player turns sync on', async () => {
  await phone.goto(url);
  await move(await openLevel(phone, 1), await finger(phone));
  for (const name of ['stats', 'dailies', 'backup', 'cloud']) {
    await open(phone, name);
    await phone.locator(`hub-${name}`).waitFor();
  }
  await button(phone, 'Install').tap();
  await told(phone, 'Or use sync');
  await pauseAndTap(phone, 'Got it');
  const syncCode = () => scriptsWith('POST /api/sync', phone.files);
  assert.deepEqual([phone.calls, syncCode()], [[], []]);
  assert.deepEqual(
    phone.files.filter((file) => !file.startsWith(url) || file.includes('?')),
    [],
  );

  await submit(phone, 'Nickname', '<i>Ada</i>');
  await whenState(phone, 'Synced');
  await told(phone, 'You are <i>Ada</i>');
  assert.equal(syncCode().length, 1);
  recoveryCode = (await phone.locator('.code').textContent())!.trim();
  await button(phone, 'I have kept it').tap();
});

test('the QR code’s link asks first, on iOS points to the installed app, and then the laptop finishes the phone’s level', async () => {
  await pauseAndTap(phone, 'Add a device');
  const link = (await phone.getByRole('link', { name: 'QR code' }).getAttribute('href'))!;
  assert.match(link, /#\/cloud\?begin=1&join=\w{4}-\w{4}&end=1$/);
  const safari = await newDevice(IPHONE);
  await safari.goto(link);
  await told(safari, 'Type this code in the installed app');
  await told(safari, /join=([\w-]+)/.exec(link)![1]);
  await assertAccessible(safari);
  await button(safari, 'Join in this browser instead').tap();
  await button(safari, 'Join and sync').waitFor();
  assert.deepEqual(safari.calls, []);
  await safari.context().close();

  await laptop.clock.setSystemTime(Date.now() + YEAR);
  await laptop.goto(link);
  await told(laptop, 'Join this account?');
  assert.deepEqual(laptop.calls, []);
  await button(laptop, 'Join and sync').tap();
  await whenState(laptop, 'Synced');

  const game = await openLevel(laptop, 1);
  assert.equal((await inputsOf(game)).length, 1);
  const { id } = await snapshotOf(game);
  // Nothing here prompts the laptop to send.
  const sent = laptop.waitForResponse((reply) => !!reply.request().postData()?.includes('"runs"'));
  await winLevel(laptop, 1);
  await sent;
  await catchUp(phone);
  await whenStars(phone, 3);
  const { runs, saves } = await backupOf(phone);
  assert.deepEqual([runs.map(runOf), saves], [[id], []]);
});

test('both play offline, each then sends only what is new, and both have all of it', async () => {
  const before = await backupOf(laptop);
  await Promise.all([laptop, phone].map(disconnect));
  await Promise.all([winLevel(laptop, 2), winLevel(phone, 3)]);
  laptop.calls.length = 0;
  await reconnect(laptop);
  const sent = laptop.calls
    .filter((call) => call.url.endsWith('/sync'))
    .map(({ body }) => body)
    .join();
  assert.deepEqual(
    before.runs.filter(({ id }) => sent.includes(id)),
    [],
  );
  await reconnect(phone);
  await catchUp(laptop);
  await Promise.all([laptop, phone].map((page) => whenStars(page, 9)));
  const [here, there] = await Promise.all([laptop, phone].map(backupOf));
  assert.equal(here.runs.length, 3);
  assert.deepEqual(here, there);
  assert.deepEqual(
    [...phone.calls, ...laptop.calls].filter((call) => call.url.includes('/boards/')),
    [],
  );
});

test('no backup and no synced record holds a secret', async () => {
  const { token } = JSON.parse(
    (await phone.evaluate(() => localStorage.getItem('pocket-arcade/default:sync')))!,
  );
  const synced = await server.call('POST /api/sync', { token, body: {} });
  assert.equal(synced.json().changes.runs.length, 3);
  const seen = JSON.stringify([await backupOf(phone), synced.body, phone.calls, phone.files]);
  assert.deepEqual(
    [token, recoveryCode].filter((secret) => seen.includes(secret)),
    [],
  );
});

test('a new profile on a static host names the server, recovers everything, and signs the laptop out', async (t) => {
  const [site, page] = [await serve(), await newDevice()];
  t.after(() => page.context().close().then(site.stop));
  await page.goto(`${site.url}#/backup`);
  await page.getByRole('link', { name: 'Name it' }).tap();
  assert.equal(await page.locator('.cloud-tab').count(), 0);
  await submit(page, 'Server address', site.url);
  await told(page, 'did not answer as an arcade server does');
  await submit(page, 'Server address', url);
  await submit(page, 'Recovery code', 'AAAA-AAAA');
  await told(page, /recovery code is (wrong|not)/);
  await submit(page, 'Recovery code', recoveryCode.toLowerCase());
  await whenState(page, 'Synced');
  await page.getByRole('button', { name: /^Sign out Chrome/ }).tap();
  await pauseAndTap(page, 'Sign it out');
  await told(page, /^Chrome.* is signed out/);
  assert.deepEqual(await backupOf(page), await backupOf(phone));

  await disconnect(laptop);
  await laptop.context().setOffline(false);
  await whenState(laptop, 'Signed out');
  await whenStars(laptop, 9);
});

test('an erase on one device turns its sync off, and goes no further', async () => {
  await open(laptop, 'cloud');
  await submit(laptop, 'Recovery code', recoveryCode);
  await whenState(laptop, 'Synced');
  await open(laptop, 'backup');
  await button(laptop, 'Erase progress').tap();
  await pauseAndTap(laptop, 'Erase on this device');
  await told(laptop, 'erased here, and sync is off');
  await whenStars(laptop, 0);
});

test('the device goes back to its account, and an erase elsewhere spares only the game that had not been synced', async () => {
  laptop.calls.length = 0;
  await open(laptop, 'cloud');
  await laptop.reload();
  await told(laptop, 'You were <i>Ada</i>');
  assert.deepEqual(laptop.calls, []);
  await button(laptop, 'Turn sync back on').tap();
  await whenState(laptop, 'Synced');
  await whenStars(laptop, 9);
  await disconnect(phone);
  const kept = (await snapshotOf(await openLevel(laptop, 4))).id;
  await move(laptop.locator('arrow-escape'), await finger(laptop));
  await goHome(laptop);

  await button(phone, 'Erase progress').tap();
  await told(phone, 'they go from your account and its devices too');
  await pauseAndTap(phone, 'Erase everywhere');
  await told(phone, 'Your progress is erased');
  await reconnect(phone);
  await catchUp(laptop);
  await whenStars(laptop, 0);
  const left = await backupOf(laptop);
  assert.deepEqual(left.runs, []);
  assert.deepEqual(
    left.saves.map(({ id }) => id),
    [kept],
  );
});

test('deleting the account ends the recovery code too', async () => {
  await open(phone, 'cloud');
  await button(phone, 'Delete account').tap();
  await pauseAndTap(phone, 'Delete');
  await told(phone, 'The account and its data are deleted');
  await submit(phone, 'Recovery code', recoveryCode);
  await told(phone, /recovery code is (wrong|not)/);
});

test('the page says that sign-ups are closed, asks for an invitation, and shows what the owner has done', async (t) => {
  const guarded = await startServer({ site: join(DIST, 'app'), env: { SIGN_UPS: 'invite' } });
  const { store } = guarded;
  const page = await newDevice();
  t.after(() => page.context().close().then(guarded.stop));
  await page.goto(`${await guarded.listen()}#/cloud`);
  const closed = { status: 403, json: { code: 'sign-ups-closed', message: 'No new accounts.' } };
  await page.route('**/api/account', (route) => route.fulfill(closed), { times: 1 });
  await submit(page, 'Nickname', 'Bo');
  await told(page, 'Sign-ups are closed');
  await Promise.all(['Join', 'Recover'].map((name) => button(page, name).waitFor()));
  await button(page, 'Check again').tap();
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Bo');
  await assertAccessible(page);
  await submit(page, 'Invitation code', await issueCode({ store, now: Date.now }, 'invite', null));
  await whenState(page, 'Synced');

  const [{ id }] = await store.accounts.list();
  await store.accounts.update(id, { nickname: 'Robin', nameFixed: 1 });
  await button(page, 'Sync now').tap();
  await told(page, 'owner has set your nickname to Robin');
  assert.equal(await button(page, 'Rename').count(), 0);
  await store.accounts.update(id, { banned: 1 });
  await pauseAndTap(page, 'Sync now');
  await page.locator('.cause').getByText('owner has banned this account').waitFor();
});

test('over plain HTTP, Home says why there is no install or offline play', async () => {
  const page = await newDevice();
  // Loopback counts as secure, so the test answers for another name.
  await page.route('http://arcade.test/**', async (route) => {
    const reply = await server.call(`GET ${new URL(route.request().url()).pathname}`);
    await route.fulfill({ contentType: String(reply.headers['content-type']), body: reply.rawPayload });
  });
  await page.goto('http://arcade.test/');
  await told(page, 'This address is plain HTTP');
  await button(page, 'Got it').tap();
  await page.reload();
  await told(page, 'No install or offline play without HTTPS');
  assert.equal(await page.getByText('This address is plain HTTP').count(), 0);
  assert.deepEqual(errors, []);
});
