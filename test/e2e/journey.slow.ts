// One player's whole story, with no network after the first visit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { TAGS } from '../../scripts/project.ts';
import { importBackup } from '../hub/player-history.ts';
import { savedBy, whenWalletHas, wipeStorage } from '../hub/syncing.ts';
import { button, CACHING, goHome, pauseAndTap, visitor, whenCached } from '../hub/visitor.ts';
import { type Game, inputsOf, playerOf, snapshotOf } from '../support/game.ts';
import { finger } from '../support/gestures.ts';

const whenCoinsAre = (page: Page, count: number) => whenWalletHas(page, 'coins', count);
const themeOf = (page: Page) => page.locator('html').getAttribute('data-theme');
const runOf = async (game: Locator) => [(await snapshotOf(game)).id, await inputsOf(game)];

async function openGame(page: Page, tag: string): Promise<Locator> {
  await page.locator(`.card a[href="#/${tag}"]`).tap();
  await page.waitForFunction(() => (document.activeElement as Game).status === 'playing');
  return page.locator(tag);
}

/** The page whose tab leads to each that has none on a phone. */
const REACHED_FROM = { stats: 'achievements', backup: 'more' };

async function openPage(page: Page, name: string): Promise<Locator> {
  if (name in REACHED_FROM) await openPage(page, REACHED_FROM[name]);
  await page.locator(`:is(nav, .page-lists) a[href="#/${name}"]:visible`).first().tap();
  const content = page.locator(name ? `hub-${name}` : '.cards');
  await content.waitFor();
  return content;
}

/** Wins the first level of a logic game, and makes a move in any other. */
async function play(page: Page, tag: string): Promise<void> {
  const player = await playerOf(tag);
  const game = await openGame(page, tag);
  const settings = /settings='(.*)'/.exec(player.calmAttributes)?.[1];
  if (settings) await game.evaluate((element, json) => element.setAttribute('settings', json), settings);
  await (player.win ?? player.move)(game, await finger(page));
  assert.notEqual((await inputsOf(game)).length, 0, `${tag} took no input`);
  if (player.win) await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  await goHome(page);
}

/** The first hint is free, and the second is not. Returns the run. */
async function takeTwoHints(page: Page): Promise<unknown> {
  const game = await openGame(page, 'number-link');
  for (const name of ['Hint', 'Play it', 'Hint', 'Buy it', 'Play it']) await pauseAndTap(page, name);
  assert.equal(((await snapshotOf(game)).state as { hints: number }).hints, 2);
  const run = await runOf(game);
  await goHome(page);
  return run;
}

async function exportBackup(page: Page): Promise<Buffer> {
  await openPage(page, 'backup');
  return savedBy(page, 'Export backup');
}

/** All that the hub says of the player's progress. It ends at home. */
async function readHub(page: Page): Promise<unknown[]> {
  const texts = [await themeOf(page), await page.locator('.wallet').textContent()];
  for (const name of ['achievements', 'stats']) texts.push(await (await openPage(page, name)).innerText());
  const cards = await openPage(page, '');
  await cards
    .locator('.progress b', { hasText: /\d/ })
    .nth(TAGS.length - 1)
    .waitFor();
  return [...texts, await cards.textContent()];
}

async function watchBestRun(page: Page): Promise<void> {
  await openPage(page, 'stats');
  await page.getByRole('radio', { name: 'Zig Zag' }).tap();
  await page.getByRole('link', { name: 'Watch number 1, Level 1' }).tap();
  await page.waitForFunction(() => document.querySelector<Game>('zig-zag')?.status === 'watching');
  await page.goBack();
  await page.getByRole('table', { name: 'Your best runs in Zig Zag' }).waitFor();
}

test('offline, a player earns, spends, loses everything, and gets it all back from a backup', async (t) => {
  const { site, context, page, errors } = await visitor(t, CACHING, {
    base: '/arcade/',
    csp: "default-src 'self'",
  });
  await page.goto(site.url);
  await whenCached(page);
  await Promise.all([site.stop(), context.setOffline(true)]);
  await page.reload();
  await whenCoinsAre(page, 0);

  for (const tag of TAGS) await play(page, tag);
  // Nine stars at five coins each, and twenty each for the first achievement and a mission.
  await whenCoinsAre(page, 85);
  const hinted = await takeTwoHints(page);
  await whenCoinsAre(page, 75);

  await button(page, 'Theme').tap();
  await page.getByRole('radio', { name: 'Wooden' }).tap();
  await page.keyboard.press('Escape');
  assert.equal(await themeOf(page), 'wooden');
  const hub = await readHub(page);
  const backup = await exportBackup(page);

  await wipeStorage(page);
  assert.equal(await themeOf(page), 'light');

  await importBackup(page, backup);
  await whenCoinsAre(page, 75);
  assert.deepEqual(JSON.parse(String(await exportBackup(page))), JSON.parse(String(backup)));
  assert.deepEqual(await readHub(page), hub);
  assert.deepEqual(await runOf(await openGame(page, 'number-link')), hinted);
  await goHome(page);
  await watchBestRun(page);
  assert.deepEqual(errors, []);
});
