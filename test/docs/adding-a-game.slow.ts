// Follows docs/adding-a-game.md in a copy of the project, and plays the game that it makes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/project.ts';
import { spawnServer } from '../server/process.ts';
import { beginRun } from '../support/bot.ts';
import { collectErrors, launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { snapshotOf, start, statusOf, whenReady } from '../support/game.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';

const TAG = 'lights-out';
const copy = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
after(() => rmSync(copy, { recursive: true }));

const isSource = (path: string) => !/(^|\/)(node_modules|dist|\.git)$/.test(relative(ROOT, path));
cpSync(ROOT, copy, { recursive: true, filter: isSource });
symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));

const guide = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');
const blocks = [...guide.matchAll(/^```\w+\n(?:\/\/|<!--) (\S+).*\n([^]*?)^```/gm)];
for (const [, file, code] of blocks) {
  mkdirSync(dirname(join(copy, file)), { recursive: true });
  appendFileSync(join(copy, file), code);
}

const inCopy = (command: string, ...args: string[]) =>
  execFileSync(command, args, {
    cwd: copy,
    env: { ...process.env, OUT_DIR: 'dist' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
const load = (file: string) => import(pathToFileURL(join(copy, file)).href);

test('one line changes outside the game’s own folders', () => {
  const outside = blocks.filter(
    ([, file]) => existsSync(join(ROOT, file)) || !file.includes(`/games/${TAG}/`),
  );
  assert.deepEqual(
    outside.map(([, file, code]) => [file, code.trim().split('\n').length]),
    [['src/games/manifests.ts', 1]],
  );
});

test('the game passes the type checker and the linter, builds, and plays', async (t) => {
  inCopy('npx', 'tsc');
  inCopy('npx', 'oxlint', '--deny-warnings', `src/games/${TAG}`, `test/games/${TAG}`);
  inCopy('npm', 'run', 'build', '--', 'app', 'server', TAG);
  const [{ definition }, { bot }] = await Promise.all(
    [`src/games/${TAG}/rules/definition.ts`, `test/games/${TAG}/bot.ts`].map(load),
  );
  const [browser, site, server] = await Promise.all([
    launchBlind(),
    serve({ root: join(copy, 'dist/app') }),
    spawnServer({ DATA_FILE: join(copy, 'arcade.db') }, [join(copy, 'dist/server/main.js')]),
  ]);
  t.after(() => Promise.all([browser.close(), site.stop(), server.stop()]));
  const context = await browser.newContext(SMALL_PHONE);

  async function winByTouch(game) {
    const { setup, seed } = (await snapshotOf(game)).origin;
    const run = beginRun(definition, setup, seed);
    bot.play(run);
    const { x, y, width, height } = await game.locator('[part=field]').boundingBox();
    const cell = Math.min(width, height) / 3;
    for (const [, , lamp] of run.data.log)
      await game
        .page()
        .touchscreen.tap(
          x + width / 2 + ((lamp % 3) - 1) * cell,
          y + height / 2 + (Math.floor(lamp / 3) - 1) * cell,
        );
    assert.equal(await statusOf(game), 'won');
    await game.getByRole('heading', { name: 'Lights out' }).waitFor();
  }

  await t.test('as an embed', async () => {
    const { game, errors } = await openHost(context, site, { tag: TAG, css: `${TAG} { height: 440px }` });
    await start(game);
    await winByTouch(game);
    assert.deepEqual(errors, []);
  });

  await t.test('in the hub, and on a leaderboard', async () => {
    const page = await context.newPage();
    const errors = collectErrors(page);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.goto(`${server.url}#/cloud`);
    await page.getByRole('textbox', { name: 'Nickname' }).fill('Lamplighter');
    await button('Turn on sync').tap();
    await page.locator('.cloud-tab[title^="Cloud: Synced"]').waitFor({ state: 'attached' });
    await page.goto(`${server.url}#/stats?game=${TAG}&scope=world`);
    await button('Join the leaderboards').tap();
    await page.goto(`${server.url}#/`);
    await page
      .getByRole('link', { name: /Lamps.*daily/i })
      .first()
      .tap();
    const game = page.locator(TAG);
    await whenReady(game);
    await start(game);
    await winByTouch(game);
    await page.goto(`${server.url}#/stats?game=${TAG}&scope=world`);
    await page.getByRole('row', { name: /You.*300/ }).waitFor();
    assert.deepEqual(errors, []);
  });
});
