// Every screen of the hub, as axe and a keyboard find it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator } from 'playwright-core';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { startServer } from '../server/harness.ts';
import { ADVICE, startLeaderboardServer } from '../hub/leaderboard-server.ts';
import { importHistory, TODAY } from '../hub/player-history.ts';
import { beginDaily, solve } from '../server/runs.ts';
import { goToAddress } from '../support/address.ts';
import { launchBlind } from '../support/browser.ts';
import type { Game } from '../support/game.ts';
import { serve } from '../support/server.ts';

type Violations = Awaited<ReturnType<AxeBuilder['analyze']>>['violations'];
declare const axe: { run(options: object): Promise<{ violations: Violations }> };

const THEMES = ['light', 'dark', 'neon', 'wooden'];

const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

const context = await browser.newContext({
  viewport: { width: 320, height: 480 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
const page = await context.newPage();
await page.clock.setFixedTime(`${TODAY}T12:00`);
await importHistory(page, site.url);
// axe passes over text on a gradient. These are faint washes, so it judges the colour under them.
await page.addStyleTag({ content: '.frame, .banner, .achievement { background-image: none !important }' });
// This leaves axe in the page, which never loads again.
await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();

const button = (name: string) => page.getByRole('button', { name, exact: true });
const whenPlaying = () => page.waitForFunction(() => (document.activeElement as Game).status === 'playing');

/** A theme changes only colours, so after the first, only the rules about colour run again. */
async function assertAccessible(): Promise<void> {
  const faults = await page.evaluate(async (themes) => {
    const { dataset } = document.documentElement;
    const chosen = dataset.theme;
    const found: string[] = [];
    for (const theme of themes) {
      dataset.theme = theme;
      const only = theme === themes[0] ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] };
      const { violations } = await axe.run({ ...only, resultTypes: ['violations'] });
      for (const { id, nodes } of violations)
        found.push(...nodes.map(({ html }) => `${theme}, ${id}: ${html}`));
    }
    dataset.theme = chosen;
    return found;
  }, THEMES);
  assert.deepEqual(faults, []);
}

const press = async (...keys: string[]) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** Presses `key` until the target has the focus, and shows it. */
async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  const handle = (await target.elementHandle())!;
  for (let stop = 0; stop < 60; stop++) {
    if (await handle.evaluate((element) => element === document.activeElement)) {
      return assert.notEqual(
        await handle.evaluate((element) => getComputedStyle(element).outlineStyle),
        'none',
      );
    }
    await press(key);
  }
  assert.fail(`The keyboard does not reach ${target}`);
}

/** By the navigation, which comes before every page. */
async function goTo(name: string): Promise<void> {
  const link = page.locator(`a[href="#/${name}"]:visible`).first();
  if (!(await link.count())) await goTo(name === 'stats' ? 'achievements' : 'more');
  await tabTo(
    link,
    name === 'stats' || !(await page.locator('hub-more').count()) || !name ? 'Shift+Tab' : 'Tab',
  );
  await press('Enter');
  await page.locator(name ? `hub-${name}` : '.cards').waitFor();
}

test('backup: keys export, ask for a file, and back out of erasing', async () => {
  await assertAccessible();
  await tabTo(button('Export backup'));
  await Promise.all([page.waitForEvent('download'), press('Enter')]);
  await Promise.all([
    page.waitForEvent('filechooser'),
    tabTo(button('Import backup')).then(() => press('Enter')),
  ]);
  await tabTo(button('Erase progress'));
  await press('Enter');
  await button('Keep my progress').waitFor();
  await assertAccessible();
  await press('Escape');
  await button('Erase progress').and(page.locator(':focus')).waitFor();
});

test('achievements: keys reach the nearest one’s game', async () => {
  await goTo('achievements');
  await assertAccessible();
  await tabTo(page.getByRole('link', { name: /^Play / }));
});

test('statistics: keys choose a game and a mode, list the chart and reach a replay', async () => {
  await goTo('stats');
  await tabTo(page.getByRole('radio', { name: 'Arrow Escape' }));
  await press('ArrowRight', 'Tab', 'ArrowLeft');
  await page.getByRole('table', { name: 'Your best runs in Zig Zag, Daily' }).waitFor();
  await press('Tab', 'Enter');
  await page.getByRole('img', { name: 'The times of the last 3 runs' }).waitFor();
  assert.match(
    await page.locator('.scores').innerText(),
    /^3 Mar: \d+:\d\d\n9 Mar: \d+:\d\d\n15 Mar: \d+:\d\d$/,
  );
  await tabTo(page.getByRole('link', { name: 'Watch number 1' }));
  await assertAccessible();

  await tabTo(page.getByRole('radio', { name: 'Zig Zag' }), 'Shift+Tab');
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await tabTo(page.getByRole('link', { name: 'Play Pixel Bazooka' }));
  await assertAccessible();
});

test('dailies: keys walk the calendar, play a past day, and come back to it', async () => {
  await goTo('dailies');
  await assertAccessible();
  await tabTo(page.getByRole('button', { name: 'Wednesday 17 March, ' }));
  await press('ArrowDown', 'PageUp', 'ArrowLeft');
  await page.getByRole('button', { name: 'Wednesday 17 February, ' }).and(page.locator(':focus')).waitFor();
  const pastGame = page.getByRole('link', { name: 'Play Zig Zag, Wednesday 17 February' });
  await tabTo(pastGame);
  await press('Enter');
  await whenPlaying();
  assert.equal(await page.locator('zig-zag').getAttribute('seed'), 'daily-2027-02-17');
  await assertAccessible();
  await page.goBack();
  await pastGame.waitFor();
});

test('home: keys change the theme, open a game, buy a hint, and leave', async () => {
  await goTo('');
  await assertAccessible();
  await tabTo(button('Theme'), 'Shift+Tab');
  await press('Enter', 'Tab', 'ArrowUp');
  await page.locator('html[data-theme=wooden]').waitFor();
  await assertAccessible();
  await press('Escape');
  await tabTo(page.locator('.card a[href="#/arrow-escape"]'));
  await press('Enter');
  await whenPlaying();
  for (const next of ['Play it', 'Hint', 'Buy it']) {
    await press('h');
    await button(next).waitFor();
  }
  await assertAccessible();
  await press('Enter');
  await button('Play it').waitFor();
  await tabTo(page.getByRole('link', { name: 'Home' }));
  await press('Enter');
  await page.locator('.cards').waitFor();
});

test('embed: keys reach the snippet’s button', async () => {
  await goTo('embed');
  await tabTo(page.getByRole('button', { name: /^Copy/ }));
  await assertAccessible();
});

test('a shared run: keys watch it and change its speed', async () => {
  const replay = await readFile(new URL('../fixtures/zig-zag.replay-1.json', import.meta.url), 'utf8');
  await goToAddress(page, `#/zig-zag?run=${await packReplay(replay)}`);
  await tabTo(button('Watch'));
  await assertAccessible();
  await press('Enter');
  await tabTo(button('Speed: 1×'));
  await assertAccessible();
  await press('Enter');
  await button('Speed: 2×').waitFor();
});

test('cloud: keys name a server, turn sync on, add a device, and back out of deleting', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  await goToAddress(page, '#/cloud');
  for (const [field, text] of [
    ['Server address', await server.listen()],
    ['Nickname', 'Ada'],
  ]) {
    await tabTo(page.getByRole('textbox', { name: field }));
    await assertAccessible();
    await page.keyboard.insertText(text);
    await press('Enter');
  }
  await tabTo(button('Add a device'));
  await press('Enter');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await assertAccessible();
  await tabTo(button('Delete account'));
  await press('Enter', 'Enter');
  await tabTo(button('Turn off sync'), 'Shift+Tab');
  await press('Enter', 'Tab', 'Enter');
  await page.getByText('Sync is off.').waitFor();
});

test('the screens that only an address leads to', async () => {
  for (const [address, text] of [
    ['replay', 'Open a replay'],
    ['chess', 'No such game'],
    ['zig-zag?watch=gone', 'This run cannot be shown'],
  ]) {
    await goToAddress(page, `#/${address}`);
    await page.getByRole('heading', { name: text }).waitFor();
    await assertAccessible();
  }
});

test('leaderboards and the coach: keys choose a board, challenge a row, and ask for more', async (t) => {
  const boardServer = await startLeaderboardServer(TODAY);
  t.after(() => boardServer.stop());
  await boardServer.enter(await boardServer.signIn(page, 'Ada'), solve(beginDaily('zig-zag', TODAY)));
  await page.goto(`${site.url}#/stats?game=zig-zag`);
  await tabTo(page.getByRole('radio', { name: 'Yours' }));
  await press('ArrowRight');
  await tabTo(page.getByRole('radio', { name: 'Today' }));
  await press('ArrowLeft');
  await page.getByRole('table', { name: 'Zig Zag: The best of all time' }).waitFor();
  await press('ArrowRight');
  await page.getByRole('table', { name: 'Zig Zag: The daily' }).waitFor();
  await assertAccessible();
  await tabTo(page.getByRole('link', { name: 'Challenge number 1, Grace' }));
  await press('Enter');
  await whenPlaying();
  await press('h');
  await tabTo(button('Explain more'));
  await assertAccessible();
  await press('Enter');
  await page.getByText(ADVICE).waitFor();
  await tabTo(button('Close the coach'));
  await assertAccessible();
  await press('Enter');
  await whenPlaying();
});
