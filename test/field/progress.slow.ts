import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import type { Page } from 'playwright-core';
import { DIST } from '../../scripts/project.ts';
import type { Setup } from '../../src/core/game.ts';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { manifests } from '../../src/games/index.ts';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { dailySetup } from '../../src/progress/days.ts';
import { type Result, runOf as runIn } from '../../src/progress/records.ts';
import { importBackup, TODAY } from '../hub/player-history.ts';
import {
  backupOf,
  catchUp,
  open,
  savedBy,
  submit,
  whenState,
  whenWalletHas,
  wipeStorage,
} from '../hub/syncing.ts';
import { browser, button, IPHONE } from '../hub/visitor.ts';
import { summaryFrom } from '../progress/stats/count.ts';
import { startServer } from '../server/harness.ts';
import { ALL_GAMES, begin, finish, gameOf, sampleRun, type TestedGame } from '../support/all-games.ts';
import { SMALL_PHONE } from '../support/browser.ts';
import { HOLD_TIME, showFrames } from '../support/frames.ts';
import { type Game, statusOf } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { assertTakesMove, leaveGame, letSettle, openInApp, runOf } from './games.ts';

const DAY = 86_400_000;
const server = await startServer({ site: join(DIST, 'app') });
const url = await server.listen();
after(server.stop);

async function newDevice(options = {}) {
  const context = await browser.newContext({ ...SMALL_PHONE, ...options });
  await context.addInitScript(HOLD_TIME);
  return context;
}

const recoveryCodeOf = async (page: Page) => (await page.locator('.code').textContent())!.trim();
const coinsIn = (runs: readonly Result[]): number => summaryFrom(manifests, { runs }).coins;
const dailyOf = ({ manifest }: TestedGame, day: string): Setup => dailySetup(manifest, day);
const isLevelled = ({ definition }: TestedGame) => Object.values(definition.modes)[0].levelled;

/** Ends the run on show. Where only a bot can, the bot plays all but the last moment. */
async function clear(page: Page, subject: TestedGame, setup: Setup): Promise<void> {
  const game = page.locator(subject.tag);
  await page.bringToFront();
  if (subject.win) await subject.win(game, await finger(page));
  else {
    const { id } = await runOf(game);
    const { log, tick } = finish(begin(subject.tag, setup)).data;
    const run = begin(subject.tag, setup);
    for (const entry of log.filter(([at], index) => at < tick || index < log.length - 1)) {
      run.advance(entry[0] - run.data.tick);
      run.enter(entry);
    }
    run.advance(Math.max(0, tick - 1 - run.data.tick));
    await game.evaluate((element: Game, snapshot) => element.restore(snapshot), { ...snapshotOf(run), id });
    await showFrames(page, 2, 10);
    if ((await statusOf(game)) === 'playing') await subject.move(game, await finger(page));
  }
  assert.match(await statusOf(game), /won|lost/, subject.tag);
}

describe('one player of every game', async () => {
  const phone = await (await newDevice(IPHONE)).newPage();
  await phone.goto(url);
  /** The long run of each game, as it was left. */
  const longRuns = new Map<TestedGame, unknown>();
  let coins = 0;
  let carried: Buffer;
  let recoveryCode: string;

  async function playOn(page: Page, subject: TestedGame): Promise<void> {
    // A new player may be started in another mode, whose first level a few moves win.
    const game = await openInApp(page, subject, { mode: Object.keys(subject.definition.modes)[0] });
    await letSettle(subject, page);
    await assertTakesMove(subject, game);
    longRuns.set(subject, await runOf(game));
    await leaveGame(page);
  }

  async function assertHasEverything(page: Page): Promise<void> {
    await whenWalletHas(page, 'coins', coins);
    for (const [subject, run] of longRuns) {
      assert.deepEqual(await runOf(await openInApp(page, subject)), run, subject.tag);
      await leaveGame(page);
    }
  }

  test('clears a different level in each of two tabs: both count, and the coins add up', async () => {
    const tabs = [phone, await phone.context().newPage()];
    await tabs[1].goto(url);
    for (const subject of ALL_GAMES) {
      const setups = [1, 2].map((level) =>
        isLevelled(subject)
          ? { mode: Object.keys(subject.definition.modes)[0], level }
          : dailyOf(subject, `2026-01-0${level}`),
      );
      for (const [index, tab] of tabs.entries()) await openInApp(tab, subject, setups[index]);
      for (const [index, tab] of tabs.entries()) await clear(tab, subject, setups[index]);
      await Promise.all(tabs.map((tab) => leaveGame(tab)));
    }
    const { runs, payments } = await backupOf(phone);
    coins = summaryFrom(manifests, { runs, payments }).coins;
    assert.equal(new Set(runs.map(runIn)).size, 2 * ALL_GAMES.length);
    for (const won of runs.filter(({ report }) => report.stars > 0))
      assert.ok(coinsIn(runs.filter((other) => runIn(other) !== runIn(won))) < coinsIn(runs), won.game);
    for (const tab of tabs) await whenWalletHas(tab, 'coins', coins);
    await tabs[1].close();
  });

  test('opens a daily and a shared link in the middle of a long run, which is still there', async () => {
    for (const subject of ALL_GAMES) {
      await playOn(phone, subject);
      await openInApp(phone, subject, dailyOf(subject, TODAY));
      await leaveGame(phone);
      const replay = formatReplay(sampleRun(subject.tag));
      await open(phone, `${subject.tag}?run=${await packReplay(replay)}`);
      await button(phone, 'Play against it').tap();
      await phone.locator('.surface.playing').waitFor();
      await leaveGame(phone);
    }
    await assertHasEverything(phone);
  });

  test('installs the app on iOS, where storage starts empty: the prompt carries progress over', async (t) => {
    await button(phone, 'Install').tap();
    carried = await savedBy(phone, 'Carry my progress over');
    await button(phone, 'Got it').tap();
    const installed = await (await newDevice(IPHONE)).newPage();
    t.after(() => installed.context().close());
    await installed.addInitScript('navigator.standalone = true');
    await installed.goto(`${url}#/backup`);
    await importBackup(installed, carried);
    await assertHasEverything(installed);
  });

  test('has storage wiped: a backup file brings everything back, and so does the recovery code', async () => {
    await open(phone, 'backup');
    await wipeStorage(phone);
    await importBackup(phone, carried);
    assert.deepEqual(await backupOf(phone), JSON.parse(String(carried)));

    await open(phone, 'cloud');
    await submit(phone, 'Nickname', 'Ada');
    await whenState(phone, 'Synced');
    recoveryCode = await recoveryCodeOf(phone);
    await wipeStorage(phone);
    await submit(phone, 'Recovery code', recoveryCode);
    await whenState(phone, 'Synced');
    await assertHasEverything(phone);
  });

  test('syncs last from a device that was offline for a month, a year ahead: nothing goes backwards', async () => {
    const laptop = await (await newDevice()).newPage();
    await laptop.addInitScript(
      `{ const { now } = Date; Date.now = () => now() + ${365 * DAY} + +(sessionStorage.away ?? 0) }`,
    );
    await laptop.goto(`${url}#/cloud`);
    await submit(laptop, 'Recovery code', recoveryCode);
    await whenState(laptop, 'Synced');

    await laptop.route('**/api/**', (route) => route.abort());
    for (const subject of ALL_GAMES) {
      await playOn(phone, subject);
      const [mode, other] = Object.keys(subject.definition.modes);
      const earlier = isLevelled(subject) ? { mode, level: 1 } : { mode: other };
      await assertTakesMove(subject, await openInApp(laptop, subject, earlier));
      await leaveGame(laptop);
    }
    await catchUp(phone);
    await laptop.evaluate(`sessionStorage.away = ${30 * DAY}`);
    await laptop.unroute('**/api/**');
    await catchUp(laptop);
    await catchUp(phone);
    assert.deepEqual(await backupOf(laptop), await backupOf(phone));
    for (const device of [phone, laptop]) await assertHasEverything(device);
    await Promise.all([phone, laptop].map((device) => device.context().close()));
  });
});

test('a board of the studio reaches other devices, in a backup file and by sync', async (t) => {
  const devices = await Promise.all([0, 1, 2].map(async () => (await newDevice()).newPage()));
  t.after(() => Promise.all(devices.map((device) => device.context().close())));
  const [author, restored, synced] = devices;
  async function choose(page: Page, name: string | RegExp): Promise<void> {
    await openInApp(page, gameOf('zig-zag'), { mode: 'levels' });
    await button(page, 'Levels').tap();
    await page.getByRole('button', { name }).last().tap();
  }
  await Promise.all(devices.map((device) => device.goto(url)));
  await choose(author, 'Your own board');
  await author.getByRole('textbox').fill('1 . .\n. . .\n. . 2');
  await author.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).tap();
  await button(author, 'Play anyway').tap();
  await author.getByRole('textbox').waitFor({ state: 'detached' });
  await leaveGame(author);

  await open(restored, 'backup');
  await importBackup(restored, Buffer.from(JSON.stringify(await backupOf(author))));
  await open(author, 'cloud');
  await submit(author, 'Nickname', 'Grace');
  await whenState(author, 'Synced');
  await open(synced, 'cloud');
  await submit(synced, 'Recovery code', await recoveryCodeOf(author));
  await whenState(synced, 'Synced');
  for (const device of [restored, synced]) {
    await choose(device, /^Studio/);
    await device.getByText('Several solutions').waitFor();
  }
});
