import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, type TestContext, test } from 'node:test';
import type { Locator } from 'playwright-core';
import { parseLevel } from '../../src/games/pixel-bazooka/level/parse.ts';
import { type Level, WORLD } from '../../src/games/pixel-bazooka/level/types.ts';
import { launchBlind } from '../support/browser.ts';
import { inputsOf, snapshotOf, whenReady } from '../support/game.ts';
import { drag, finger, mouse, tap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';

const tag = 'pixel-bazooka';
const NAME = '<b>"Pip" & co</b>';
const browser = await launchBlind();
const site = await serve();
const strictSite = await serve({ csp: "default-src 'self'" });
after(() => Promise.all([browser.close(), site.stop(), strictSite.stop()]));

async function profile(t: TestContext) {
  const context = await browser.newContext({
    viewport: { width: 340, height: 500 },
    hasTouch: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  t.after(() => context.close());
  return context;
}

const embed = (attributes: string) => ({
  tag,
  attributes: `muted ${attributes}`,
  css: `${tag} { width: 320px; height: 480px }`,
});
const press = (game: Locator, name: string | RegExp) =>
  game.getByRole('button', { name, exact: true }).click();

async function openEditor(game: Locator): Promise<void> {
  await press(game, 'Pause');
  await press(game, /^Level editor/);
  await game.locator('.editor canvas').waitFor();
}

/** From the world to the viewport. */
async function locator(game: Locator) {
  const { x, y, width, height } = await game.locator('.draft').boundingBox();
  const scale = Math.min(width, height) / WORLD;
  return (across: number, down: number) => ({
    x: x + width / 2 + (across - WORLD / 2) * scale,
    y: y + height / 2 + (down - WORLD / 2) * scale,
  });
}

const levelOf = async (game: Locator): Promise<Level> =>
  ((await snapshotOf(game)).state as { level: Level }).level;

test('a level is built by touch, tested, kept, shared, and played in a fresh profile', async (t) => {
  const context = await profile(t);
  const options = embed(`share-url="${site.url}#/${tag}"`);
  const { page, game, errors } = await openHost(context, strictSite, options);
  const hand = await finger(page);
  await openEditor(game);
  await press(game, 'New level');
  const at = await locator(game);
  await drag(hand, [at(204, 252), at(228, 276)], 2);
  await press(game, 'Test');
  await game.getByText('Place an enemy first').waitFor();
  await tap(hand, at(216, 200));
  await game.getByLabel('Weapon').selectOption('Bow');
  await game.getByLabel('Armour').selectOption('Plate');
  const barrel = await game.getByRole('button', { name: 'Barrel' }).boundingBox();
  await drag(hand, [{ x: barrel.x + 20, y: barrel.y + 20 }, at(160, 240)], 3);
  await press(game, 'Name and scenery');
  await game.getByRole('textbox', { name: 'Name' }).fill(NAME);
  await game.getByLabel('Snow').click();
  await press(game, 'Close');

  const built = parseLevel(`bazooka-level 1 theme snow block stone solid 200 248 32 32 barrel tnt 160 280
    enemy armoured bow peek 216 248 end`);
  built.name = NAME;
  await press(game, 'Test');
  await game.locator('.surface.playing').waitFor();
  await whenReady(game);
  assert.deepEqual(await levelOf(game), built);
  await openEditor(game);
  await press(game, 'Undo');
  await press(game, 'Redo');
  await page.close();

  const again = await openHost(context, strictSite, options);
  await openEditor(again.game);
  await press(again.game, 'Share');
  await press(again.game, 'Copy link');
  await again.game.getByText('The link is copied.').waitFor();
  const link = await again.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual([...errors, ...again.errors], []);
  await again.page.close();

  const friend = await (await profile(t)).newPage();
  await friend.goto(link);
  const shared = friend.locator(tag);
  await shared.locator('.playing').waitFor();
  assert.deepEqual(await levelOf(shared), built);
  await tap(mouse(friend), { x: 200, y: 220 });
  const shots = (await inputsOf(shared)).filter(([, , input]) => typeof input === 'object');
  assert.equal(shots.length, 1);
});

test('with storage off, keys and files work, bad levels harm none, and Dexie never loads', async (t) => {
  const { page, game, errors, requests } = await openHost(await profile(t), site, embed('storage="off"'));
  await press(game, 'Pause');
  await game.getByRole('dialog').waitFor();
  assert.ok(!requests.some((url) => url.includes('/editor-')));
  await press(game, /^Level editor/);
  await press(game, 'Copy the level on show');
  assert.ok(requests.some((url) => url.includes('/editor-')));
  const intoTheSky = Array<string>(16).fill('ArrowUp');
  for (const key of [...intoTheSky, 'Enter', 'Shift+ArrowRight', 'Delete', 'Control+z'])
    await page.keyboard.press(key);
  await press(game, 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press(game, 'Save file')]);
  const text = await readFile(await download.path(), 'utf8');
  const block = { x: 160, y: 136, width: 24, height: 16, material: 'stone', form: 'solid' };
  assert.deepEqual(parseLevel(text).blocks, [...(await levelOf(game)).blocks, block]);
  await page.keyboard.press('Escape');

  await press(game, 'My levels');
  await press(game, 'Open…');
  const choose = (buffer: Buffer) =>
    game.getByLabel('Choose file').setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer });
  await choose(Buffer.alloc(100_000));
  await game.getByText('the file is too large').waitFor();
  await game.getByRole('textbox').fill(text.slice(0, -20));
  await press(game, 'Open');
  await game.getByText('it is cut short').waitFor();
  await choose(Buffer.from(`\ufeff${text.replace(/name .*/, 'name Café')}`, 'utf16le'));
  await press(game, 'My levels');
  assert.deepEqual(await game.locator('.saved-level .option').allInnerTexts(), [
    'Café',
    parseLevel(text).name,
  ]);
  await press(game, 'Delete Café');
  await press(game, 'Delete');
  assert.equal(await game.locator('.saved-level').count(), 1);

  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  assert.deepEqual([errors, requests.filter((url) => /saves|library|database/.test(url))], [[], []]);
});
