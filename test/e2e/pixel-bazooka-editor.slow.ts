import assert from 'node:assert/strict';
import { after, type TestContext, test } from 'node:test';
import type { Locator } from 'playwright-core';
import type { State } from '../../src/games/pixel-bazooka/rules/state.ts';
import { launch, launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, inputsOf, snapshotOf, start } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';

const tag = 'pixel-bazooka';
const FRIENDS = 'bazooka-level 1 name Theirs block wood solid 200 264 16 16 enemy bare bow peek 240 280 end';
// Drawing is slow without a GPU, so only the tests that take screenshots do any.
const [drawing, blind, site] = await Promise.all([launch(), launchBlind(), serve()]);
after(() => Promise.all([drawing.close(), blind.close(), site.stop()]));

const press = (game: Locator, name: string | RegExp) =>
  game.getByRole('button', { name, exact: true }).click();
const titleOf = (game: Locator) => game.locator('.bar h2').textContent();

async function openEditor(game: Locator): Promise<void> {
  await press(game, 'Pause');
  await press(game, /^Level editor/);
  await game.locator('.editor canvas').waitFor();
}

/** Pause then lies where this button was. */
async function closeEditor(game: Locator): Promise<void> {
  await press(game, 'Close the editor');
  await waitOutDoubleTap(game.page());
}

async function open(t: TestContext, puzzle?: string, viewport = SMALL_PHONE.viewport, browser = blind) {
  const context = await browser.newContext({ ...SMALL_PHONE, viewport });
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 100vw; height: 100vh }`;
  const attributes = `muted storage="off" ${puzzle ? `puzzle="${puzzle}"` : ''}`;
  const host = await openHost(context, site, { tag, attributes, css });
  await openEditor(host.game);
  return host;
}

async function savedNames(game: Locator): Promise<string[]> {
  await press(game, 'My levels');
  return game.locator('.saved-level .option').allInnerTexts();
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 320, height: 480 },
])
  test(`at ${viewport.width} × ${viewport.height} every tool of the editor shows`, async (t) => {
    const { page, game } = await open(t, FRIENDS, viewport, drawing);
    await game.locator('.draft').focus();
    await page.keyboard.press('Enter');
    const controls = await game.locator('.palette button, .traits :is(button, label)').all();
    assert.equal(controls.length, 14);
    // A control that something is painted over looks the same when it is hidden.
    for (const control of controls) {
      const clip = (await control.boundingBox())!;
      const shown = await page.screenshot({ clip });
      await control.evaluate((element) => (element.style.opacity = '0'));
      assert.ok(
        !shown.equals(await page.screenshot({ clip, animations: 'disabled' })),
        await control.innerHTML(),
      );
    }
  });

test('the editor opens a friend’s level as a copy, saves it once changed, and comes back to it', async (t) => {
  const { page, game, errors } = await open(t, FRIENDS);
  assert.equal(await titleOf(game), 'Theirs');
  assert.deepEqual(await savedNames(game), []);
  await press(game, 'New level');
  await closeEditor(game);

  await openEditor(game);
  await game.getByText('This is a copy.').waitFor();
  await press(game, 'Name and scenery');
  await game.getByRole('textbox', { name: 'Name' }).press('End');
  await page.keyboard.type(' now');
  await press(game, 'Close');
  await press(game, 'Undo');
  assert.equal(await titleOf(game), 'Theirs');
  await press(game, 'Redo');
  assert.deepEqual(await savedNames(game), ['Theirs now', 'My level 1']);
  await press(game, 'New level');
  assert.equal(await titleOf(game), 'My level 2');
  await closeEditor(game);

  await openEditor(game);
  assert.equal(await titleOf(game), 'Theirs now');
  assert.deepEqual(errors, []);
});

test('after a test, the editor comes back to the level with its history', async (t) => {
  const { game } = await open(t);
  await press(game, 'Copy the level on show');
  await press(game, 'Name and scenery');
  await game.getByRole('textbox', { name: 'Name' }).fill('Mine');
  await press(game, 'Close');
  await press(game, 'Test');
  await game.locator('.surface.playing').waitFor();
  await openEditor(game);
  await press(game, 'Undo');
  await closeEditor(game);
  await press(game, /^Level editor/);
  assert.deepEqual(await savedNames(game), ['The Old Fort']);
});

test('a level that wins itself is neither tested nor shared', async (t) => {
  const { game } = await open(t, 'bazooka-level 1 enemy bare bow peek 240 60 end');
  for (const action of ['Test', 'Share']) {
    await press(game, 'Block');
    await game.getByText('hang in the air').waitFor();
    await press(game, action);
    await game.getByText('This level wins itself').waitFor();
  }
});

test('a level that is given a boss and a missile plays by Frontier’s rules, and comes back whole', async (t) => {
  const { page, game, errors } = await open(t, FRIENDS);
  await press(game, 'Boss');
  await game.locator('.draft').focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await press(game, 'Name and scenery');
  await game.getByRole('slider', { name: 'Drill missiles' }).fill('2');
  await press(game, 'Close');
  await press(game, 'Test');
  await press(game, /^Drill/);
  const { state } = await snapshotOf(game);
  assert.deepEqual([state.bosses[0].kind, state.chosen, state.stock.drill], ['juggernaut', 'drill', 2]);
  await openEditor(game);
  await press(game, 'Share');
  assert.match(
    await game.getByRole('textbox').inputValue(),
    /^bazooka-level 2\n.*boss juggernaut .*missile drill 2/s,
  );
  assert.deepEqual(errors, []);
});

async function openPlain(t: TestContext, attributes: string) {
  const context = await blind.newContext(SMALL_PHONE);
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 100vw; height: 100vh }`;
  return openHost(context, site, { tag, attributes: `muted ${attributes}`, css });
}

test('Test starts afresh, though the saved try has no shot in it', async (t) => {
  const { page, game } = await openPlain(t, '');
  await openEditor(game);
  await press(game, 'Copy the level on show');
  await press(game, 'Test');
  await game.locator('.surface.playing').waitFor();
  await page.keyboard.press('ArrowUp');
  assert.equal((await inputsOf(game)).length, 2);
  await openEditor(game);
  await press(game, 'Test');
  await game.locator('.surface.playing').waitFor();
  await page.waitForFunction((name) => document.querySelector<Game>(name)!.snapshot().log.length === 0, tag);
});

test('a skirmish can be tried again, or dealt anew', async (t) => {
  const { game } = await openPlain(t, `storage="off" mode="skirmish" settings='{"hearts":1,"accuracy":100}'`);
  const after = async (name: string) => {
    await press(game, name);
    await game.locator('.surface.playing').waitFor();
    return ((await snapshotOf(game)).state as State).level;
  };
  await start(game);
  const first = ((await snapshotOf(game)).state as State).level;
  assert.deepEqual(await after('Restart'), first);
  await game.page().keyboard.down('Space');
  assert.deepEqual(await after('Once more'), first);
  await press(game, 'Pause');
  assert.notDeepEqual(await after('New board'), first);
});
