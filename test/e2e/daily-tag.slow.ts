import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, visitor } from '../hub/visitor.ts';
import { gameOf } from '../support/all-games.ts';
import { type Game, resumeInMenu, snapshotOf, start, statusOf, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { addHostPage } from '../support/host.ts';

const zigZag = gameOf('zig-zag');

test('a daily in one tag', async (t) => {
  const device = { permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'America/Chicago' };
  const { site, page, errors } = await visitor(t, device, { csp: "default-src 'self'" });
  const hand = await finger(page);
  const game = page.locator('zig-zag');
  const open = async (attributes: string) => {
    await page.goto(addHostPage(site, { tag: 'zig-zag', attributes }));
    await whenReady(game);
  };
  const setupOf = async () => (await snapshotOf(game)).origin.setup;
  const whenDay = (day: string) =>
    page.waitForFunction(
      (seed) => document.querySelector<Game>('zig-zag')!.snapshot().origin.seed === seed,
      `daily-${day}`,
    );
  const solve = async (streak: string) => {
    await start(game);
    await zigZag.win!(game, hand);
    await page.clock.runFor(4000);
    await page.getByText(streak).waitFor();
  };

  // It is 23:00 on Monday in Madrid, and the afternoon for the reader.
  await page.clock.install({ time: '2027-03-15T22:00Z' });
  await open('daily time-zone="Europe/Madrid"');

  await t.test('deals the app’s daily, and offers no other mode', async () => {
    assert.deepEqual(await setupOf(), { mode: 'easy', size: 6, seed: 'daily-2027-03-15' });
    await start(game);
    assert.equal(await button(page, 'Levels').count(), 0);
    await button(page, 'Pause').click();
    await resumeInMenu(game).waitFor();
    assert.equal(await game.locator('.option').count(), 0);
  });

  await t.test('stays solved, and shares figures with the page’s link', async () => {
    await solve('1-day streak');
    const solved = await snapshotOf(game);
    await page.reload();
    await whenReady(game);
    assert.deepEqual([await statusOf(game), await snapshotOf(game)], ['won', solved]);
    await page.getByText('1-day streak').waitFor();
    await button(page, 'Share').click();
    await button(page, 'Copied').waitFor();
    const [title, figures, ...rest] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    assert.deepEqual([title, ...rest], ['Zig Zag daily, 2027-03-15', 'First try', page.url()]);
    assert.match(figures, /^★★★ \d:\d\d · No hints$/);
  });

  await t.test('turns over at the publisher’s midnight, but not under a try that has begun', async () => {
    await page.clock.fastForward('01:00:00');
    await whenDay('2027-03-16');
    await start(game);
    await zigZag.move(game, hand);
    await button(page, 'Pause').click();
    await page.clock.fastForward('24:00:00');
    await button(page, 'Today’s daily').waitFor();
    await start(game);
    await zigZag.move(game, hand);
    await solve('2-day streak');
    await page.getByText('Daily · Tuesday').waitFor();
    await page.getByText(/^Your average \d:\d\d$/).waitFor();
    await button(page, 'Today’s daily').click();
    await whenDay('2027-03-17');
  });

  await t.test('lets the editor’s board stand in for a day’s', async () => {
    await open(`daily="2027-03-17" puzzle="${zigZag.corridor}"`);
    assert.deepEqual(await setupOf(), { mode: 'custom', seed: 'daily-2027-03-17', puzzle: zigZag.corridor });
    await solve('3-day streak');
    await page.reload();
    await whenReady(game);
    assert.equal(await statusOf(game), 'won');
  });

  await t.test('names what is wrong with its attributes, and is an ordinary game without them', async () => {
    const outcomeOf = (changes: object) =>
      game.evaluate(
        (element: HTMLElement & { ready: Promise<void> }, values) =>
          Object.assign(element, values).ready.then(
            () => 'ready',
            ({ code, message }) => `${code}: ${message}`,
          ),
        changes,
      );
    assert.match(await outcomeOf({ puzzle: null, daily: '2027-02-30' }), /^bad-attribute: .*2027-02-30/);
    assert.match(await outcomeOf({ daily: true, timeZone: 'Mars' }), /^bad-attribute: .*Mars/);
    assert.match(await outcomeOf({ timeZone: null, level: 3 }), /^bad-attribute: .*its own level/);
    assert.equal(await outcomeOf({ daily: false }), 'ready');
    assert.deepEqual(await setupOf(), { mode: 'levels', level: 3 });
  });

  assert.deepEqual(errors, []);
});
