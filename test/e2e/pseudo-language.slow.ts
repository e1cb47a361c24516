// Every screen of the hub in a made-up language, where any English word has bypassed the catalogues.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay } from '../../src/core/formats.ts';
import { manifest as zigZag } from '../../src/games/zig-zag/manifest.ts';
import { gameHash } from '../../src/hub/route.ts';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { dailySetup } from '../../src/progress/days.ts';
import { win } from '../games/zig-zag/bot.ts';
import { startLeaderboardServer } from '../hub/leaderboard-server.ts';
import { historyBackup, TODAY, UNPLAYED } from '../hub/player-history.ts';
import { open } from '../hub/syncing.ts';
import { button, IPHONE, visitor } from '../hub/visitor.ts';
import { beginDaily, solve } from '../server/runs.ts';
import type { Game } from '../support/game.ts';
import { mouse } from '../support/gestures.ts';
import { pseudo, untranslatedText, usePseudoLanguage } from '../support/pseudo-language.ts';

/** Data inside sentences and labels, where it cannot be marked: nicknames, a file's name and a storage name. */
const DATA = /Grace|Alan|<img src=x onerror=f\(\)>|pocket-arcade-[\w-]+\.json|^default$/g;

test('no text of the hub bypasses the catalogues', async (t) => {
  const [server, { site, context, page }] = await Promise.all([
    startLeaderboardServer(TODAY),
    visitor(t, IPHONE),
  ]);
  t.after(() => server.stop());
  await usePseudoLanguage(context);
  await page.clock.setFixedTime(`${TODAY}T12:00`);
  page.on('pageerror', (error) => assert.fail(error));

  /** Waits for the translation of `english`, then checks the whole page, closed dialogs included. */
  async function check(english: string): Promise<void> {
    await page.getByText(pseudo(english)).first().waitFor({ state: 'attached' });
    const texts = [...(await untranslatedText(page)), await page.title()];
    assert.deepEqual(
      texts.filter((text) => /[a-z]{2}/i.test(text.replace(DATA, ''))),
      [],
      english,
    );
  }
  const visit = (address: string, english: string) => open(page, address).then(() => check(english));
  // Without the wait for the control to stand still, which takes two frames each time.
  const press = (english: string) => button(page, pseudo(english)).first().dispatchEvent('click');
  const importFile = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const whenGameIs = (status: string) =>
    page.waitForFunction((wanted) => document.querySelector<Game>('.game')?.status === wanted, status);

  await t.test('a new player on a static host', async () => {
    await page.goto(site.url);
    await check('Not played yet');
    await visit('stats', 'First place is free');
    await visit('achievements', 'badges to win');
    await visit('dailies', 'Start a streak');
    await visit('backup', 'Storage is not protected.');
    await visit('cloud', 'Name a server');
    await press('Use this server');
    await check('Enter the server’s address first.');
    await visit('cloud?join=ABCD-EFGH', 'This link cannot be used');
    await visit('chess', 'No such game');
  });

  await t.test('a player with history', async () => {
    await page.goto(`${server.url}#/backup`);
    await importFile('{');
    await check('Nothing was changed.');
    await importFile(await historyBackup());
    await check('Added');
    await press('Export backup');
    await check('in your downloads');
    await visit('', 'Show me how');
    await visit('dailies', 'Today is done.');
    await visit('achievements', 'Earned');
    await visit('shop?game=asteroid-dodger', 'Phoenix');
    await visit('stats', 'Personal bests');
    await visit(`stats?game=${UNPLAYED}`, 'First place is free');
    await visit('more', 'Share this device');
    await visit('embed', 'Copy snippet');
    await visit('replay', 'Choose a file');
    await importFile('{}');
    await check('This file is not a replay');
  });

  await t.test('players', async () => {
    await visit('players', 'Playing now');
    await press('Add a player');
    await press('Add');
    await check('Enter a name first.');
    await page.locator('[name=name]').fill('Ζωή');
    await press('Add');
    await button(page, `${pseudo('Edit')} Ζωή`).click();
    await press('Remove player');
    await check('0 stars and 0 coins');
    await press('Keep player');
    await visit('backup', 'Each player has a backup');
  });

  await t.test('sync and the leaderboards', async () => {
    await visit('stats?game=zig-zag&scope=world', 'Show the boards');
    await press('Show the boards');
    await check('unverified');
    await visit('cloud?join=ABCD-EFGH', 'Type this code in the installed app');
    await press('Join in this browser instead');
    await press('Join and sync');
    await page
      .locator('.panel-status')
      .filter({ hasNotText: pseudo('Working') })
      .getByText(/\S/)
      .waitFor();
    await check('Join this account?');
    await visit('cloud', 'Play on every device');
    await page.locator('.lead input').fill('Ζωή');
    await press('Turn on sync');
    await check('Keep your recovery code');
    await press('Add a device');
    await check('It works once');
    await press('Join the leaderboards');
    await check('You have joined the leaderboards.');
    await visit('backup', 'Erase everywhere');
    await visit('stats?game=zig-zag&scope=world', 'unverified');
  });

  await t.test('a daily, with a hint, the coach and the result', async () => {
    server.model.working = false;
    await open(page, gameHash('zig-zag', dailySetup(zigZag, TODAY)).slice(2));
    await whenGameIs('playing');
    await press('Hint');
    await press('Explain more');
    await check('The hint still holds.');
    await press('Close the coach');
    await press('Play it');
    await press('Hint');
    await check('The next free one comes in');
    await press('Not now');
    await whenGameIs('playing');
    const game = page.locator('zig-zag');
    await game.evaluate((element: Game) => element.undo());
    await win(game, mouse(page));
    await check('Next: Number Link');
  });

  await t.test('a shared run', async () => {
    const code = await packReplay(formatReplay(solve(beginDaily('zig-zag', TODAY))));
    await visit(`zig-zag?run=${code!.slice(0, -9)}`, 'This link is cut short.');
    await visit(`zig-zag?run=${code}`, 'Can you beat it?');
    await press('Watch');
    await whenGameIs('watching');
    await check('Share this run');
    await press('Stop watching');
    await press('Play against it');
    await whenGameIs('playing');
    await check('Score to beat');
  });

  await t.test('sync turned off', async () => {
    await visit('cloud', 'Turn off sync');
    await press('Turn off sync');
    await press('Turn off');
    await check('Go back to your account');
  });
});
