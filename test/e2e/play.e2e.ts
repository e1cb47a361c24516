import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { packReplay } from '../../src/hub/sharing/replay-link.ts';
import { collectErrors, launchBlind } from '../support/browser.ts';
import { inputsOf, snapshotOf, whenReady } from '../support/game.ts';
import { drag, finger, mouse, waitOutDoubleTap } from '../support/gestures.ts';
import { move, win } from '../games/zig-zag/bot.ts';
import { serve } from '../support/server.ts';

const fixture = (name: string): string =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

const browser = await launchBlind();
const site = await serve({ base: '/fun/arcade/', cors: true });
after(() => Promise.all([browser.close(), site.stop()]));

async function visit(t, hash: string, prepare = () => {}) {
  const context = await browser.newContext({
    viewport: { width: 320, height: 480 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  t.after(() => context.close());
  await context.addInitScript(prepare);
  const page = await context.newPage();
  const errors = collectErrors(page);
  await page.goto(site.url + hash);
  return {
    page,
    errors,
    game: page.locator('zig-zag'),
    press: (name: string) =>
      waitOutDoubleTap(page).then(() => page.getByRole('button', { name, exact: true }).click()),
    sees: (text: string | RegExp) => page.getByText(text).waitFor(),
    until: (status: string) =>
      page.waitForFunction((wanted) => document.querySelector('.game')?.status === wanted, status),
    copied: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

test('a result leaves the solved board in view, and a toast leaves the top bar', async (t) => {
  const { page, game, until } = await visit(t, '#/zig-zag');
  await until('playing');
  await win(game, mouse(page));
  const toast = (await page.locator('.game-toast').boundingBox())!;
  const bar = (await game.locator('.start').boundingBox())!;
  assert.ok(toast.y >= bar.y + bar.height);

  for (const [width, height] of [
    [320, 480],
    [568, 320],
    [390, 844],
    [844, 390],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const card = (await game.getByRole('dialog').boundingBox())!;
    const board = (await game.locator('[role=grid]').boundingBox())!;
    assert.ok(board.x + board.width <= card.x || board.y + board.height <= card.y, `at ${width} px`);
    assert.ok(board.width > 120, `at ${width} px`);
  }
});

test('the browser gets no sideways swipe over a paused game or its help, to take for "back"', async (t) => {
  const { page, press, until } = await visit(t, '#/zig-zag');
  const hand = await finger(page);
  async function swipeEnd(y: number) {
    const seen = await page.evaluateHandle(() => ({
      end: new Promise((resolve) => {
        for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => resolve(type));
      }),
    }));
    await drag(
      hand,
      [28, 300].map((x) => ({ x, y })),
    );
    return seen.evaluate(({ end }) => end);
  }
  await until('playing');
  await press('Pause');
  await page.getByRole('dialog').waitFor();
  assert.equal(await swipeEnd(474), 'pointerup');
  await press('How to play');
  assert.equal(await swipeEnd(240), 'pointerup');
});

test('a second hint has a price, though the app has not yet heard of the first', async (t) => {
  const { press, sees, until } = await visit(t, '#/zig-zag', () => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await until('playing');
  for (const name of ['Hint', 'Play it', 'Hint']) await press(name);
  await sees('The next free one comes in');
});

test('hints are priced, a win pays, and its link is a challenge that leaves the save alone', async (t) => {
  const { page, game, errors, press, sees, until, copied } = await visit(t, '#/zig-zag');
  const twoHints = async () => {
    for (const name of ['Hint', 'Play it', 'Hint']) await press(name);
  };
  await until('playing');
  await twoHints();
  await sees(/You have 0, so you need 10 more/);
  await sees(/next free one comes in/);
  await until('paused');
  await press('Keep thinking');
  await until('playing');
  await game.evaluate((element) => element.undo());
  await win(game, mouse(page));
  await sees(/\+\d+ coins/);
  await press('Share run');
  await sees('Link copied');
  const link = await copied();

  await press('Next level');
  await until('playing');
  await twoHints();
  await press('Buy it');
  await press('Play it');
  const own = await snapshotOf(game);
  assert.equal(own.log.filter(([, , input]) => Object.hasOwn(Object(input), 'hint')).length, 2);

  await page.goto(link);
  await press('Play against it');
  await until('playing');
  assert.deepEqual(await inputsOf(game), []);
  await win(game, mouse(page));
  await sees(/You beat \d+ by/);

  await page.goto(`${site.url}#/zig-zag`);
  await until('playing');
  const resumed = await snapshotOf(game);
  assert.deepEqual([resumed.id, resumed.log], [own.id, own.log]);
  await page.goto(`${site.url}#/zig-zag?watch=${own.id}`);
  await page.getByRole('button', { name: 'Share this run' }).waitFor();
  assert.deepEqual(errors, []);
});

test('after a challenge, Next level goes to the player’s own level', async (t) => {
  const { page, game, errors, press, sees, until, copied } = await visit(t, '#/zig-zag?level=3');
  await until('playing');
  await win(game, mouse(page));
  await press('Share run');
  await sees('Link copied');
  const link = await copied();

  const friend = await visit(t, new URL(link).hash);
  await friend.press('Play against it');
  await friend.until('playing');
  await win(friend.game, mouse(friend.page));
  await friend.press('Next level');
  await friend.page.waitForURL(/level=1\b/);
  assert.deepEqual([...errors, ...friend.errors], []);
});

test('a shared run is watched with pause and speed; other links and files say what they are', async (t) => {
  const { page, game, errors, press, sees, until } = await visit(t, fixture('link-1.txt').trim());
  await press('Watch');
  await until('watching');
  await press('Pause the replay');
  await until('paused');
  assert.equal(await page.getByRole('dialog').count(), 0);
  for (const speed of [1, 2, 4]) await press(`Speed: ${speed}×`);
  await press('Resume the replay');
  await until('won');
  assert.deepEqual(await game.evaluate(({ score, time, speed }) => [score, time, speed]), [500, 10, 8]);

  const replay = fixture('zig-zag.replay-1.json');
  const code = await packReplay(replay.replace('"rules":1', '"rules":99'));
  await page.goto(`${site.url}#/zig-zag?run=${code}`);
  await sees('under other rules');
  await sees('500');
  await press('Play against it');
  await until('playing');
  await page.goto(`${site.url}#/zig-zag?run=${code!.slice(0, -9)}`);
  await sees('cut short');

  await page.goto(`${site.url}#/replay`);
  const noise = createHash('shake256', { outputLength: 9000 }).digest('hex');
  const buffer = Buffer.from(
    JSON.stringify({ ...JSON.parse(replay), rules: 99, log: [[0, 'input', noise]] }),
  );
  await page.locator('[type=file]').setInputFiles({ name: 'run.txt', mimeType: 'text/plain', buffer });
  await sees('Level 12');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Share')]);
  assert.deepEqual(readFileSync(await download.path()), buffer);

  const puzzle = fixture('pixel-bazooka.level-1.txt');
  await page.goto(`${site.url}#/pixel-bazooka?${new URLSearchParams({ puzzle })}`);
  await until('playing');
  assert.equal((await snapshotOf(page.locator('pixel-bazooka'))).origin.setup.puzzle, puzzle);
  assert.deepEqual(errors, []);
});

test('where storage is blocked, hints are free', async (t) => {
  const { press, until } = await visit(t, '#/zig-zag?level=5', () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await until('playing');
  for (const name of ['Dismiss', 'Hint', 'Play it', 'Hint', 'Play it']) await press(name);
});

test('the embed page’s snippet plays on another origin, and its preview saves nothing', async (t) => {
  const { page, game, errors, press, sees, copied } = await visit(t, '#/embed');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('zig-zag');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('neon');
  await page.getByRole('spinbutton', { name: 'Level' }).fill('3');
  await page.getByLabel('Height').fill('400');
  await page.getByLabel('Autoplay').check();
  await whenReady(game);
  assert.deepEqual(await game.evaluate(({ storage, level }) => [storage, level]), ['off', 3]);
  await press('Copy snippet');
  await sees('Copied');

  const blog = await serve();
  t.after(() => blog.stop());
  blog.files.set('index.html', `<!doctype html><title>Blog</title>${await copied()}`);
  await page.goto(blog.url);
  await whenReady(game);
  await move(game, mouse(page));
  const { origin, log } = await snapshotOf(game);
  assert.deepEqual([origin.setup.level, log.length], [3, 1]);
  assert.deepEqual(await game.evaluate(({ theme, offsetHeight }) => [theme, offsetHeight]), ['neon', 400]);
  assert.deepEqual(errors, []);
});
