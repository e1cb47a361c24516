import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, CACHING, visitor, whenCached } from '../hub/visitor.ts';
import { ALL_GAMES } from '../support/all-games.ts';
import { collectErrors } from '../support/browser.ts';
import { deploy, nextVersion, offerUpdate } from '../support/deploy.ts';
import { HOLD_TIME } from '../support/frames.ts';
import { statusOf } from '../support/game.ts';
import { assertTakesMove, leaveGame, letSettle, openInApp, runOf } from './games.ts';

test('a new version is served while every game is in play, each in a tab', async (t) => {
  const { site, context, page: idler, errors } = await visitor(t, CACHING);
  await context.addInitScript(HOLD_TIME);
  await idler.goto(site.url);
  await whenCached(idler);
  // Chromium puts off every update check until a first page has come to rest, which a crowd of tabs delays.
  await idler.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });

  // Only the home screen reloads by itself, so a tab that is anywhere else stays on the old version.
  async function openTab() {
    const page = await context.newPage();
    const faults = collectErrors(page);
    await page.goto(`${site.url}#/elsewhere`);
    await page.getByText('No such game').waitFor();
    return { page, faults };
  }
  const old = await openTab();
  const players = [];
  for (const subject of ALL_GAMES) {
    const tab = await openTab();
    const game = await openInApp(tab.page, subject);
    await assertTakesMove(subject, game);
    players.push({ ...tab, subject, game, run: await runOf(game) });
  }

  await t.test('it is offered outside play, and waits for consent', async () => {
    deploy(site);
    await idler.bringToFront();
    await offerUpdate(idler);
    await button(idler, 'Update').waitFor();
    assert.equal(await nextVersion(idler).count(), 0);
    for (const { page } of players) assert.equal(await button(page, 'Update').count(), 0);
    await button(idler, 'Update').click();
    await nextVersion(idler).waitFor({ state: 'attached' });
  });

  for (const { page, faults, subject, game, run } of players) {
    await t.test(`${subject.tag} plays on, takes it between games, and resumes`, async () => {
      assert.deepEqual([await statusOf(game), await nextVersion(page).count()], ['playing', 0]);
      await page.bringToFront();
      await button(page, 'Settings').click();
      await page.getByText('Music volume').waitFor();
      await page.getByRole('link', { name: 'Home' }).press('Enter');
      await nextVersion(page).waitFor({ state: 'attached' });
      assert.deepEqual(await runOf(await openInApp(page, subject)), run);
      assert.deepEqual(faults, []);
      await page.close();
    });

    await t.test(`an old tab opens ${subject.tag}, which it never opened`, async () => {
      const late = await openInApp(old.page, subject);
      await letSettle(subject, old.page);
      await assertTakesMove(subject, late);
      await leaveGame(old.page, 'elsewhere');
      assert.equal(await nextVersion(old.page).count(), 0);
    });
  }
  assert.deepEqual([...errors, ...old.faults], []);
});
