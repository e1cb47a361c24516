// What counts, and what keeps it safe, in the built app.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { manifest } from '../../src/games/zig-zag/manifest.ts';
import { gameHash } from '../../src/hub/route.ts';
import { addDays, dailySetup, utcDay } from '../../src/progress/days.ts';
import { backupOf, open, whenWalletHas } from '../hub/syncing.ts';
import { button, goHome, IPHONE, visitor } from '../hub/visitor.ts';
import { assertIsHistory, SUMMARY } from '../progress/history.ts';
import { fixture } from '../support/fixtures.ts';
import { finger } from '../support/gestures.ts';
import { win } from '../games/zig-zag/bot.ts';

const told = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function winZigZag(
  page: Page,
  setup = {},
  before = async (): Promise<unknown> => undefined,
): Promise<void> {
  await open(page, gameHash('zig-zag', setup).slice(2));
  await page.locator('.surface.playing').waitFor();
  await before();
  await win(page.locator('zig-zag'), await finger(page));
  await page.locator('.score').waitFor();
}

test('a first win asks for protection and warns of Safari; one that cannot be saved is kept; a daily to come pays nothing', async (t) => {
  const { site, page, errors } = await visitor(t, IPHONE);
  await page.addInitScript(`window.asked = 0; navigator.storage.persist = async () => (asked++, false);
    const { put, add } = IDBObjectStore.prototype;
    for (const [name, write] of Object.entries({ put, add }))
      IDBObjectStore.prototype[name] = function (row) {
        if (window.full) throw new DOMException('Full', 'QuotaExceededError');
        return write.call(this, row);
      };`);
  await page.goto(site.url);
  await winZigZag(page, {}, async () => assert.equal(await page.evaluate('asked'), 0));
  await told(page, 'Safari may erase progress');
  await goHome(page);
  await told(page, /after a week without a visit/);
  await button(page, 'Not now').tap();
  assert.equal(await page.evaluate('asked'), 1);

  await winZigZag(page, {}, () => page.evaluate('window.full = true'));
  await goHome(page);
  await told(page, /not being saved.*storage is full/);
  await page.evaluate('window.full = false');
  await whenWalletHas(page, 'stars', 6);
  await page.locator('.toast').waitFor({ state: 'hidden' });

  const ahead = dailySetup(manifest, addDays(utcDay(Date.now()), 60));
  await winZigZag(page, ahead, () => told(page, 'A daily to come · earns nothing'));
  assert.equal(await page.getByText('New best').count(), 0);
  const { runs } = await backupOf(page);
  assert.deepEqual(
    runs.map(({ coins, day }) => [coins, day]).toSorted(([a = 0], [b = 0]) => a - b),
    [
      [undefined, undefined],
      [15, undefined],
      [15, undefined],
    ],
  );
  assert.deepEqual(errors, []);
});

test('a database of version 1 is upgraded though the page is closed half way, and its runs and links play', async (t) => {
  const { site, page, errors } = await visitor(t);
  site.files.set('blank.html', '');
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(`new Promise((resolve) => {
    const tables = ${fixture('history-1.backup.json')};
    const keys = { erasures: 'run', heads: ['id', 'digest'], levels: 'id', links: ['run', 'digest'], purchases: 'id', results: 'id', settings: ['scope', 'key'] };
    const indexes = { heads: ['order', 'openSlot', '[track+order]', '[slot+report.score]'], levels: ['game'], results: ['[game+date]'] };
    const opening = indexedDB.open('pocket-arcade/default', 10);
    opening.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(keys)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes[name] ?? []) store.createIndex(index, index[0] === '[' ? index.slice(1, -1).split('+') : index);
        for (const row of tables[name]) store.put(row);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  })`);
  await page.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    let left = sessionStorage.killed ? Infinity : 28;
    IDBObjectStore.prototype.put = function (row) {
      if (this.name !== 'runs' || --left !== 0) return put.call(this, row);
      sessionStorage.killed = true;
      this.transaction.abort();
      location.reload();
    };
  }`);
  await page.goto(site.url);
  await whenWalletHas(page, 'coins', SUMMARY.coins);
  await whenWalletHas(page, 'stars', SUMMARY.stars);
  const backup = await backupOf(page);
  assertIsHistory(backup);
  assert.equal(await page.evaluate('sessionStorage.killed'), 'true');

  const [own] = backup.runs.filter(({ day }) => day);
  await open(page, `${own.game}?watch=${own.id.split('/')[0]}`);
  await button(page, 'Pause the replay').waitFor();
  await open(page, fixture('history-1.links.txt').split('\n')[5].slice(2));
  await button(page, 'Watch').tap();
  await button(page, 'Pause the replay').waitFor();
  assert.deepEqual(errors, []);
});
