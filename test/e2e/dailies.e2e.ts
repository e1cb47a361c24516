import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAGS } from '../../scripts/project.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { importHistory, TODAY } from '../hub/player-history.ts';
import { whenPlaying } from '../hub/playing.ts';
import { button, goHome, quickPlay, visitor } from '../hub/visitor.ts';
import { beginDaily, solve } from '../server/runs.ts';
import { gameOf } from '../support/all-games.ts';
import { inputsOf } from '../support/game.ts';
import { finger } from '../support/gestures.ts';

test('the dailies page', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { site, page, errors } = await visitor(t, { permissions }, { csp: "default-src 'self'" });
  const session = await page.context().newCDPSession(page);
  const flyTo = (timezoneId: string) => session.send('Emulation.setTimezoneOverride', { timezoneId });
  const today = page.getByRole('list', { name: 'Today’s dailies' });
  const seedsOf = async (list = today) => {
    const links = await list
      .getByRole('link')
      .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ hash }) => hash));
    return links.map((hash) => /seed=([^&]*)/.exec(hash)![1]);
  };
  const seedsOn = (day: string) => TAGS.map(() => `daily-${day}`);
  const heading = (name: string) => page.getByRole('heading', { name }).first().waitFor();

  // It is 23:50 on the 18th in Auckland, and 00:50 on the 18th in Honolulu.
  await flyTo('Pacific/Auckland');
  await page.clock.install({ time: '2027-03-18T10:50Z' });
  await importHistory(page, site.url);
  await page.getByRole('navigation').getByRole('link', { name: 'Dailies' }).tap();

  await t.test('shows each game’s daily for today, and the streak', async () => {
    await heading('5-day streak');
    await heading(`Thursday 18 March 3 of ${TAGS.length} done`);
    assert.deepEqual(await seedsOf(), seedsOn('2027-03-18'));
  });

  await t.test('shares figures and a link, by the clipboard or the share sheet', async () => {
    const share = today.getByRole('button', { name: 'Share Arrow Escape' });
    await share.tap();
    await page.getByText('Copied').waitFor();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(
      text,
      /^Arrow Escape daily, 2027-03-18\n[★☆]{3} \d:\d\d · No hints\nFirst try · 5-day streak\nhttp\S+#\/arrow-escape\?\S+seed=daily-2027-03-18&end=1$/,
    );
    await page.evaluate(
      `navigator.canShare = () => true; navigator.share = async (data) => (window.shared = data); 0`,
    );
    await share.tap();
    assert.equal(await (await page.waitForFunction('window.shared?.text')).jsonValue(), text);
  });

  await t.test('offers past days, and no future one', async () => {
    const days = page.getByRole('grid').getByRole('button');
    assert.equal(await days.count(), 18);
    await page.getByRole('button', { name: 'Next month', disabled: true }).waitFor();
    await page.getByRole('button', { name: 'Previous month' }).tap();
    await days.and(page.getByLabel(`Friday 26 February, 5 of ${TAGS.length} done`)).tap();
    assert.deepEqual(
      await seedsOf(page.getByRole('list', { name: 'Friday 26 February' })),
      seedsOn('2027-02-26'),
    );
    await page.getByRole('button', { name: 'Next month' }).tap();
  });

  await t.test('turns over at the player’s own midnight, and keeps the streak', async () => {
    await page.clock.fastForward('10:00');
    await heading(`Friday 19 March 0 of ${TAGS.length} done`);
    await heading('5-day streak');
    assert.deepEqual(await seedsOf(), seedsOn('2027-03-19'));
    await page.getByRole('button', { name: `Friday 19 March, 0 of ${TAGS.length} done` }).tap();
  });

  await t.test('goes back a day on a flight over the date line', async () => {
    await flyTo('Pacific/Honolulu');
    await page.clock.fastForward('01:00');
    await heading(`Thursday 18 March 3 of ${TAGS.length} done`);
    await heading('5-day streak');
    assert.equal(await page.locator('main a[href*="2027-03-19"]').count(), 0);
  });

  assert.deepEqual(errors, []);
});

test('a friend’s run of today’s daily is the player’s own, from the link to Home and midnight', async (t) => {
  const { site, page, errors } = await visitor(t);
  const [zigZag, hand] = [gameOf('zig-zag'), await finger(page)];
  const game = page.locator('zig-zag');
  const card = page.locator('.card', { hasText: 'Zig Zag' });
  await page.clock.install({ time: `${TODAY}T12:00` });
  const code = await packReplay(formatReplay(solve(beginDaily('zig-zag', TODAY))));
  await page.goto(`${site.url}#/zig-zag?run=${code}`);
  await page.getByText('Today’s daily').waitFor();
  await button(page, 'Play against it').click();
  await whenPlaying(page);
  await zigZag.move(game, hand);

  await goHome(page);
  await card.getByText('Under way').waitFor();
  await quickPlay(page).getByText('Resume the daily').click();
  await whenPlaying(page);
  assert.equal((await inputsOf(game)).length, 1);
  await zigZag.win!(game, hand);
  await page.clock.runFor(4000);
  await page.getByText('1-day streak').waitFor();
  const next = page.getByRole('link', { name: 'Next: Number Link' });
  assert.match((await next.getAttribute('href'))!, /^#\/number-link\?.*seed=daily-2027-03-18/);

  await goHome(page);
  await card.getByText('Done today').waitFor();
  await page.getByRole('link', { name: 'Zig Zag daily, done' }).waitFor();
  await page.clock.fastForward('12:00:00');
  await page.getByText('Finish one to keep your streak').waitFor();
  assert.match((await page.getByRole('link', { name: 'Zig Zag daily' }).getAttribute('href'))!, /2027-03-19/);
  assert.deepEqual(errors, []);
});
