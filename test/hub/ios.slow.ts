// The app under the limits of iOS, which test/support/ios.js imitates.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import { startServer } from '../server/harness.ts';
import { PHONE, SMALL_PHONE } from '../support/browser.ts';
import { fixture } from '../support/fixtures.ts';
import { snapshotOf } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { open, submit } from './syncing.ts';
import { browser, button, IPHONE } from './visitor.ts';

const server = await startServer({ site: join(DIST, 'app') });
const url = await server.listen();
after(server.stop);

async function installedApp(t: TestContext, hash: string) {
  const context = await browser.newContext({ ...SMALL_PHONE, ...PHONE, ...IPHONE });
  t.after(() => context.close());
  await context.addInitScript({ path: join(import.meta.dirname, '../support/ios.js') });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('download', () => faults.push('A download, which may do nothing there'));
  t.after(() => assert.deepEqual(faults, []));
  await page.goto(new URL(hash, url).href);
  return {
    page,
    // By key, since two quick taps in one place are a double tap.
    press: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).press('Enter'),
    sees: (text: string | RegExp) => page.getByText(text).waitFor(),
    ios: (code: string) => page.evaluate<string>(`ios.${code}`),
  };
}

/** iOS zooms the page when a field with smaller text takes the focus. */
async function assertLargeFields(page: Page): Promise<void> {
  const fields = page.locator(
    'select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])',
  );
  await fields.first().waitFor();
  const sizes = await fields.evaluateAll((all) =>
    all.map((field) => parseFloat(getComputedStyle(field).fontSize)),
  );
  assert.deepEqual(
    sizes.filter((size) => size < 16),
    [],
    page.url(),
  );
}

test('a board’s link is copied though a worker makes it, pastes back, and shows if it cannot be copied', async (t) => {
  const { page, press, sees, ios } = await installedApp(t, '#/zig-zag');
  await page.locator('zig-zag .playing').waitFor();
  await press('Levels');
  await press(/^Your own board/);
  const box = page.locator('#board');
  await box.fill('1 . .\n. . .\n2 . x');
  await press('Copy link');
  await sees('Line 3');
  assert.equal(await ios('clipboard'), '');

  await box.fill('1 . .\n. . .\n2 . .');
  await press('Copy link');
  await sees('The link is copied');
  const link = await ios('clipboard');
  await ios('deniesClipboard = true');
  await press('Copy link');
  assert.equal(await page.getByLabel('What to copy').inputValue(), link);
  await assertLargeFields(page);

  await box.fill(link.slice(0, -15));
  await press('Play');
  await sees('This link is cut short');
  await box.fill(`Try ${link}.`);
  await press('Play');
  await sees('This board has several solutions');
  await press('Play anyway');
  await page.waitForURL(/puzzle=.*&end=1$/);
  assert.equal((await snapshotOf(page.locator('zig-zag'))).origin.setup.puzzle, '1 . .\n. . .\n2 . .');

  await page.goto(link.slice(0, -15));
  await sees('This link cannot be opened');
  assert.equal(await page.locator('zig-zag').count(), 0);
  await page.getByRole('link', { name: 'Play Zig Zag' }).press('Enter');
  await page.locator('zig-zag .playing').waitFor();
});

test('a run goes to the share sheet, or else the clipboard, or else is shown', async (t) => {
  const { page, press, sees, ios } = await installedApp(t, fixture('link-1.txt').trim());
  await press('Share');
  const link = await (await page.waitForFunction('ios.sheets[0]?.url')).jsonValue();
  await page.evaluate('delete navigator.share; delete Navigator.prototype.share');
  await press('Share');
  await sees('Link copied');
  assert.equal(await ios('clipboard'), link);
  await ios('deniesClipboard = true');
  await press('Share');
  assert.equal(await page.getByLabel('What to copy').inputValue(), link);
  await assertLargeFields(page);
});

test('a backup goes to the share sheet, and a slow one waits for another tap', async (t) => {
  const { page, press, sees, ios } = await installedApp(t, '#/backup');
  await page.evaluate(`addEventListener('click', ios.expireActivation, { once: true })`);
  await press('Export backup');
  await sees('is not saved yet');
  await press('Save the file');
  await sees('in the place that you chose');
  assert.equal(JSON.parse(await ios('sheets[0].content')).kind, 'pocket-arcade-backup');
  await ios(`answer = 'close'`);
  await press('Export backup');
  await sees('is not saved, because no place was chosen');
});

test('the recovery code goes to the share sheet, and a join link pastes as a code', async (t) => {
  const { page, press, sees, ios } = await installedApp(t, '#/cloud');
  await assertLargeFields(page);
  await submit(page, 'Nickname', 'Ada');
  await ios(`answer = 'close'`);
  await press('Save as a file');
  await sees('is not saved, because no place was chosen');
  const code = (await page.locator('.code').textContent())!.trim();
  assert.ok((await ios('sheets[0].content')).includes(code));
  await press('Copy');
  await sees('Copied.');
  assert.equal(await ios('clipboard'), code);
  await press('I have kept it');
  await press('Add a device');
  const link = (await page.getByRole('link', { name: 'QR code' }).getAttribute('href'))!;
  await assertLargeFields(page);

  const other = await installedApp(t, link.slice(0, -8));
  await other.sees('This link is cut short');
  await other.press('Close');
  await other.page
    .getByPlaceholder(/\w{4}-\w{4}$/)
    .first()
    .fill(link);
  await other.page.keyboard.press('Enter');
  await other.sees('Get a code for your other phone');
});

test('a level goes to the share sheet or the clipboard, and no field of the editor or the app is small', async (t) => {
  const { page, press, sees, ios } = await installedApp(t, '#/pixel-bazooka');
  await page.locator('pixel-bazooka .playing').waitFor();
  await press('Pause');
  await press(/^Level editor/);
  await press('Copy the level on show');
  await assertLargeFields(page);
  await press('Share');
  await press('Save file');
  await sees('in the place that you chose');
  assert.match(await ios('sheets[0].content'), /^bazooka-level 1\n/);
  await press('Copy link');
  await sees('The link is copied');
  await ios('deniesClipboard = true');
  await press('Copy link');
  assert.equal(await page.getByLabel('What to copy').inputValue(), await ios('clipboard'));
  await assertLargeFields(page);

  await open(page, 'embed');
  await sees('Copy snippet');
  await assertLargeFields(page);
  await open(page, 'players');
  await press('Add a player');
  await assertLargeFields(page);
});

test('a double tap does not zoom the page, and both taps count', async (t) => {
  const { page, ios } = await installedApp(t, '#/dailies');
  const session = await page.context().newCDPSession(page);
  /** With times of its own, so that a slow machine still makes a double tap. */
  async function doubleTap(name: string): Promise<void> {
    await button(page, name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await button(page, name).boundingBox())!;
    const now = Date.now() / 1000;
    for (const [step, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + step * 0.05 });
    }
  }
  await page.evaluate(`window.clicks = 0; addEventListener('click', () => clicks++)`);
  await doubleTap('Previous month');
  await page.waitForFunction('clicks === 2');
  await open(page, 'zig-zag');
  await page.locator('zig-zag .playing').waitFor();
  await waitOutDoubleTap(page);
  await doubleTap('Undo');
  assert.equal(await ios('zooms'), 0);
});

test('the theme menu closes on a tap outside it, where the browser would leave it open', async (t) => {
  const { page } = await installedApp(t, '#/backup');
  const menu = page.locator('#themes');
  await menu.evaluate((popover: HTMLElement) => (popover.popover = 'manual'));
  await button(page, 'Theme').tap();
  await menu.getByText('Neon').tap();
  assert.ok(await menu.isVisible());
  await page.touchscreen.tap(6, 600);
  await menu.waitFor({ state: 'hidden' });
});
