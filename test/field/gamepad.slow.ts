// Every game, its dialogs and the app, by gamepad alone.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { ALL_GAMES, gameOf } from '../support/all-games.ts';
import { collectErrors, launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { start, statusOf, whenReady } from '../support/game.ts';
import { focusedName, plugPad, thumbsOn, unreachable } from '../support/gamepad.ts';
import { addHostPage, openHost, scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { embedOf, movesOf } from './games.ts';

const browser = await launchBlind();
const site = await serve();
const context = await browser.newContext(SMALL_PHONE);
await plugPad(context);
after(() => Promise.all([browser.close(), site.stop()]));

const padIsInUse = (game: Locator) => game.locator('.frame[data-pad]').waitFor();
const dialog = (game: Locator, name?: string) => game.getByRole('dialog', { name });
const button = (game: Locator, name: string) => game.getByRole('button', { name }).last();
const pollsOf = (page: Page) => page.evaluate<number>('pads.polls');

async function open(t: TestContext, tag: string, attributes = '', before = '') {
  const host = await openHost(context, site, {
    ...embedOf(
      { ...gameOf(tag), ...(attributes.includes('mode=') && { calmAttributes: '' }) },
      `storage="off" muted ${attributes}`,
    ),
    before,
  });
  t.after(async () => {
    await host.page.close();
    assert.deepEqual(host.errors, []);
  });
  return { ...host, thumbs: thumbsOn(host.page) };
}

/** In play, with the dialogs loaded and the pad awake. */
async function playing(...options: Parameters<typeof open>) {
  const host = await open(...options);
  const { game, thumbs } = host;
  await game.focus();
  await thumbs.press('A');
  await padIsInUse(game);
  await thumbs.press('A', 'Start');
  await dialog(game, 'Paused').waitFor();
  await thumbs.press('Start');
  assert.equal(await statusOf(game), 'playing');
  return host;
}

const SCRIPTS = {
  'number-nexus': ['Down', 'Right', 'Up', 'Left'].flatMap((way) => ['Left', 'A', way, 'A', 'A', 'B']),
  'asteroid-dodger': ['Left'],
  'bounce-ball': ['Left', 'A'],
  'pixel-bazooka': ['Up', 'A'],
  'arrow-escape': ['A', 'A', 'Right', 'A'],
  'zig-zag': ['A', 'A', 'Right', 'Down', 'A'],
  'number-link': ['A', 'A', 'Right', 'Down', 'A'],
};

/** Each game, and each of its modes that has controls of its own. */
const SUBJECTS = ALL_GAMES.flatMap(({ tag, definition }) => [
  [tag, ''],
  ...Object.keys(definition.modes)
    .filter((mode) => definition.expansionOf?.({ mode }) === mode)
    .map((mode) => [tag, mode]),
]);

for (const [tag, mode] of SUBJECTS)
  test(`${mode || tag} plays, pauses and shows its buttons`, async (t) => {
    const { game, thumbs } = await playing(t, tag, mode ? `mode="${mode}"` : 'seed="pad"');
    await thumbs.press(...SCRIPTS[tag]);
    assert.notDeepEqual(await movesOf(game), []);
    await thumbs.press('Start');
    await dialog(game, 'Paused').waitFor();
    assert.deepEqual(await unreachable(game), []);
    await button(game, 'How to play').focus();
    await thumbs.press('A');
    await game.getByRole('row', { name: 'Start Pause or resume' }).waitFor();
    await thumbs.press('B', 'B');
    assert.equal(await statusOf(game), 'playing');
    await thumbs.unplug();
    assert.equal(await statusOf(game), 'paused');
  });

test('a frame that may not use gamepads plays without them', async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  const url = addHostPage(site, embedOf(gameOf('asteroid-dodger'), 'storage="off" muted'));
  site.files.set('framed.html', `<iframe allow="gamepad 'none'" src="${url}"></iframe>`);
  await page.goto(`${site.url}framed.html`);
  const game = page.frameLocator('iframe').locator('asteroid-dodger');
  await whenReady(game);
  await assert.rejects(
    game.evaluate(() => navigator.getGamepads()),
    /SecurityError/,
  );
  await start(game);
  assert.equal(await statusOf(game), 'playing');
});

test('nothing loads or polls without a standard pad', async (t) => {
  const { page, game, thumbs, requests } = await open(t, 'asteroid-dodger');
  await page.evaluate(`pad.unplug(); pads.plug('').set('A', 1)`);
  await start(game);
  const polls = await pollsOf(page);
  await thumbs.wait(500);
  assert.equal(await pollsOf(page), polls);
  assert.deepEqual(
    requests.filter((url) => url.includes('game-pad')),
    [],
  );
});

test('only the game with the focus listens, and never in a hidden tab', async (t) => {
  const other = `${scriptTag('embed/bounce-ball.js')}<bounce-ball storage="off" muted></bounce-ball><input>`;
  const { page, game, thumbs } = await open(t, 'asteroid-dodger', '', other);
  const both = () => Promise.all([game, page.locator('bounce-ball')].map(statusOf));
  await page.addStyleTag({ content: 'bounce-ball, asteroid-dodger { height: 200px !important }' });
  await whenReady(page.locator('bounce-ball'));
  await thumbs.press('A');
  await Promise.all([game, page.locator('bounce-ball')].map(padIsInUse));
  await thumbs.press('A', 'Start');
  assert.deepEqual(await both(), ['idle', 'idle']);
  await game.focus();
  await thumbs.press('A');
  assert.deepEqual(await both(), ['playing', 'idle']);

  await thumbs.down('Left');
  await page.locator('input').focus();
  await thumbs.wait(50);
  const polls = await pollsOf(page);
  await thumbs.press('Start', 'Right');
  assert.deepEqual(
    [await both(), await movesOf(game), await pollsOf(page)],
    [['playing', 'idle'], [-1, 0], polls],
  );

  await game.focus();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await thumbs.press('Start');
  assert.deepEqual(await both(), ['paused', 'idle']);
});

test('a held A fires at neither a pause, a resume nor a disconnect', async (t) => {
  const { game, thumbs } = await playing(t, 'pixel-bazooka');
  await thumbs.wait(400);
  await thumbs.down('A');
  await thumbs.press('Start');
  await thumbs.wait(600);
  assert.equal(await statusOf(game), 'paused');
  await thumbs.up('A');
  await thumbs.down('A');
  await thumbs.up('A');
  await thumbs.down('A');
  await thumbs.up('A');
  assert.equal(await statusOf(game), 'playing');
  await thumbs.wait(400);
  await thumbs.down('A');
  await thumbs.unplug();
  assert.deepEqual(
    (await movesOf(game)).filter((move) => typeof move === 'object'),
    [],
  );
});

test('the stick aims as fast as it is pushed', async (t) => {
  const { game, thumbs } = await playing(t, 'bounce-ball');
  await thumbs.tilt(0.15, 0, 500);
  await thumbs.tilt(1, 0.2, 500);
  await thumbs.tilt(-0.4, 0, 400);
  await thumbs.tilt(0, 0);
  await thumbs.press('A');
  assert.deepEqual(await movesOf(game), [{ type: 'shoot', angle: 419, power: 60 }]);
});

test('a result takes no button until the player has stopped pressing', async (t) => {
  const { page, game, thumbs } = await playing(t, 'asteroid-dodger', 'mode="storm" seed="pad"');
  // In one task, so that no timer of the result's runs between the crash and the presses.
  await page.evaluate(`{
    const game = document.querySelector('asteroid-dodger');
    while (game.status === 'playing') showFrame(100);
    for (const name of ['A', 'Start', 'A']) for (const value of [1, 0]) {
      pad.set(name, value);
      showFrame(400);
    }
  }`);
  assert.equal(await statusOf(game), 'lost');
  await dialog(game).waitFor();
  await game.locator('.tap-shield').waitFor({ state: 'detached' });
  await thumbs.press('A');
  await dialog(game).waitFor({ state: 'detached' });
  assert.equal(await statusOf(game), 'playing');
});

test('every dialog and tool of a logic game is within reach', async (t) => {
  const { page, game, thumbs } = await playing(t, 'zig-zag');
  await thumbs.press('A', 'A', 'Right', 'Down', 'A', 'LB');
  assert.ok(await button(game, 'Undo').isDisabled());
  await thumbs.press('Select', 'Right', 'Right');
  assert.match(await focusedName(page), /^Redo/);
  // It is then disabled, and the focus must not be lost with it.
  await thumbs.press('A', 'B', 'Start');
  for (const name of ['Levels', 'Packs', 'Free play', 'Your own board', 'Settings']) {
    await dialog(game, 'Paused')
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .focus();
    await thumbs.press('A');
    await dialog(game, 'Paused').waitFor({ state: 'detached' });
    assert.deepEqual(await unreachable(game), [], name);
    if (name !== 'Settings') await thumbs.press('B');
  }
  const [slider, toggle] = [game.getByRole('slider').first(), game.getByRole('switch').first()];
  const [volume, wasOn] = [Number(await slider.inputValue()), await toggle.isChecked()];
  await slider.focus();
  await thumbs.press('Left');
  await toggle.focus();
  await thumbs.press('A');
  assert.ok(Number(await slider.inputValue()) < volume);
  assert.equal(await toggle.isChecked(), !wasOn);
});

test('the focus climbs a map level by level', async (t) => {
  const { page, game, thumbs } = await playing(t, 'number-nexus', 'mode="constellations" level="1"');
  await thumbs.press('X');
  await game.locator('.regions :focus').waitFor();
  for (const level of [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) {
    await thumbs.press('Up');
    assert.match(await focusedName(page), new RegExp(`Level ${level}\\b`));
  }
});

test('the stick goes six ways on hexagons', async (t) => {
  const { game, thumbs } = await playing(t, 'zig-zag', 'mode="hexes-easy" size="7" seed="pad"');
  const cursor = () => game.locator('[role=status]').last().textContent();
  const flick = async (degrees: number) => {
    await thumbs.tilt(Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180));
    await thumbs.tilt(0, 0);
    return (await cursor())!.trim();
  };
  for (const degrees of [180, 180, 180, 180, 120]) await flick(degrees);
  const round = [];
  for (const degrees of [60, 120, 180, 240, 300, 0]) round.push(await flick(degrees));
  assert.equal(new Set(round).size, 6);
});

test('the level editor’s buttons, field and selects work', async (t) => {
  const { game, thumbs } = await playing(t, 'pixel-bazooka');
  await thumbs.press('Start');
  await button(game, 'Level editor').focus();
  await thumbs.press('A');
  await game.locator('.draft').waitFor();
  assert.deepEqual(await unreachable(game), []);
  await game.locator('.scrim .option, .scrim button:not(.close)').first().focus();
  await thumbs.press('A');
  await game.locator('.draft').focus();
  await thumbs.press('A', 'Right', 'A', 'B');
  assert.ok(await button(game, 'Undo').isEnabled());
  assert.deepEqual(await unreachable(game), []);
  const select = game.locator('select').first();
  const before = await select.inputValue();
  await select.focus();
  await thumbs.press('A', 'Up', 'B');
  assert.notEqual(await select.inputValue(), before);
});

test('the app leads from the list of games into one, and back', async (t) => {
  const page = await context.newPage();
  t.after(() => page.close());
  const [errors, thumbs] = [collectErrors(page), thumbsOn(page)];
  await page.goto(site.url);
  await page.locator('.card').first().waitFor();
  await thumbs.press('A');
  await page.locator('html[data-pad]').waitFor();
  for (let step = 0; step < 20 && !(await focusedName(page)).endsWith('Zig Zag'); step++)
    await thumbs.press('Down');
  await thumbs.press('A');
  const game = page.locator('zig-zag:focus-within');
  await padIsInUse(game);
  await thumbs.press('Start');
  await dialog(game, 'Paused').waitFor();
  await thumbs.press('Up', 'A');
  await page.locator('.card').first().waitFor();
  await thumbs.wait(16);
  assert.match(await page.locator('.card:focus-within h3').innerText(), /Zig Zag/);
  assert.deepEqual(errors, []);
});
