import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADVICE, MARKUP, startLeaderboardServer } from '../hub/leaderboard-server.ts';
import { TODAY } from '../hub/player-history.ts';
import { button, pauseAndTap, scriptsWith, visitor } from '../hub/visitor.ts';
import { type Game, snapshotOf } from '../support/game.ts';
import { finger, waitOutDoubleTap } from '../support/gestures.ts';
import { win } from '../games/zig-zag/bot.ts';

test('leaderboards and the coach', async (t) => {
  const [server, { site, context, page }] = await Promise.all([startLeaderboardServer(TODAY), visitor(t)]);
  t.after(() => server.stop());
  await page.clock.setFixedTime(`${TODAY}T12:00`);
  const calls: string[] = [];
  page.on('request', (request) => {
    const [, path] = request.url().split('/api/');
    if (path) calls.push(`${request.method()} ${path}`);
  });
  page.on('pageerror', (error) => assert.fail(error));
  const game = page.locator('zig-zag');
  const link = (name: string) => page.getByRole('link', { name });
  const when = (status: string) =>
    page.waitForFunction((wanted) => document.querySelector<Game>('zig-zag')?.status === wanted, status);
  const rows = () =>
    page
      .locator('hub-online-boards tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll('.place, bdi')].map((cell) => cell.textContent).join(' ')),
      );
  const world = '#/stats?game=zig-zag&scope=world';

  await t.test('a static host shows none of it', async () => {
    await page.goto(site.url + world);
    await page.getByRole('link', { name: 'Open a replay file' }).waitFor();
    assert.equal(await page.getByRole('radio', { name: 'World' }).count(), 0);
    const loaded = site.sent.map(({ path }) => path);
    for (const code of ['/api/boards/', '/api/coach/', 'off-the-boards', 'metric-name'])
      assert.deepEqual(scriptsWith(code, loaded), []);
  });

  await t.test(
    'with sync off, a board loads only when asked for, and a daily’s replays are locked',
    async () => {
      await page.goto(server.url + world);
      await button(page, 'Show the boards').waitFor();
      assert.equal(calls.length, 0);
      await button(page, 'Show the boards').tap();
      await page.getByText('Alan').waitFor();
      assert.deepEqual(await rows(), ['1 Grace', `2 ${MARKUP}`, '3 Alan']);
      assert.equal(await page.getByRole('img', { name: /^Finish this run’s daily/ }).count(), 3);
      assert.equal(await link('Watch').count(), 0);
    },
  );

  await t.test('the leaderboards are a choice, and say first what becomes public', async () => {
    await server.signIn(page, 'Ada', false);
    await page.getByText(/If you join, anybody .* can see your nickname, .* replays/).waitFor();
    await pauseAndTap(page, 'Join the leaderboards');
    await page.getByText('Nothing is waiting').waitFor();
  });

  await t.test('a daily that is finished offline waits, and is ranked when the network returns', async () => {
    await waitOutDoubleTap(page);
    await link('Play the daily').tap();
    await page.locator('hub-coach[available]').waitFor({ state: 'attached' });
    await when('playing');
    await context.setOffline(true);
    await win(game, await finger(page));
    await when('won');
    await page.goBack();
    await page.getByText('1 run waiting to be sent. This device is offline.').waitFor();
    await context.setOffline(false);
    await page.getByRole('rowheader', { name: /^Ada You .*Time \(unverified\) \d:\d\d$/ }).waitFor();
    // Her one stroke beats Grace's second for each cell.
    assert.deepEqual(await rows(), ['1 Ada', '2 Grace', `3 ${MARKUP}`, '4 Alan']);
  });

  await t.test('it is not sent again', async () => {
    calls.length = 0;
    await page.reload();
    await link('Watch number 4, Alan').waitFor();
    await page.getByText('Nothing is waiting').waitFor();
    assert.deepEqual(
      calls.filter((call) => call.startsWith('POST boards')),
      [],
    );
  });

  await t.test('leaving removes the row, and joining again brings it back', async () => {
    const own = page.getByRole('rowheader', { name: /^Ada You/ });
    await button(page, 'Leave the leaderboards').tap();
    await pauseAndTap(page, 'Leave');
    await page.getByText('To take a place here').waitFor();
    assert.equal(await own.count(), 0);
    await pauseAndTap(page, 'Join the leaderboards');
    await own.waitFor();
  });

  await t.test('a rival’s run can be watched and challenged', async () => {
    await waitOutDoubleTap(page);
    await link('Watch number 4, Alan').tap();
    await when('watching');
    await page.waitForFunction(() => document.querySelector<Game>('zig-zag')!.snapshot().log.length > 0);
    assert.equal((await snapshotOf(game)).log[0][2], 'hint');
    await page.goBack();
    await waitOutDoubleTap(page);
    await link('Challenge number 2, Grace').tap();
    await when('playing');
    assert.equal(await game.getAttribute('seed'), `daily-${TODAY}`);
  });

  const coach = page.getByRole('group', { name: 'Coach' });

  await t.test('the app waits as long as the server, and the hint stands when the model fails', async () => {
    server.model.working = false;
    await button(page, 'Hint').tap();
    await button(page, 'Explain more').waitFor();
    // The HUD follows with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const sentence = await game.locator('.caption').innerText();
    await page.evaluate(`{
      const timeout = AbortSignal.timeout.bind(AbortSignal);
      window.waits = [];
      AbortSignal.timeout = (wait) => (waits.push(wait), timeout(wait));
    }`);
    await button(page, 'Explain more').tap();
    await coach.getByText('The coach has no more to say just now.').waitFor();
    // The server's 40 seconds, and 5 for the reply.
    assert.ok(await page.evaluate('waits.includes(45_000)'));
    assert.equal(await game.locator('.caption').innerText(), sentence);
    await pauseAndTap(page, 'Close the coach');
  });

  await t.test(
    'the coach answers in text, clear of the board and the hint, until the hint is played',
    async () => {
      server.model.working = true;
      await pauseAndTap(page, 'Explain more');
      await coach.getByText(ADVICE).waitFor();
      const [board, lesson, caption] = await Promise.all(
        [game.getByRole('grid'), coach, game.locator('.caption')].map(
          async (part) => (await part.boundingBox())!,
        ),
      );
      assert.ok(board.y + board.height <= lesson.y && lesson.y + lesson.height <= caption.y);
      await pauseAndTap(page, 'Close the coach');
      await button(page, 'Explain more').waitFor();
      await pauseAndTap(page, 'Play it');
      await button(page, 'Explain more').waitFor({ state: 'detached' });
    },
  );

  await t.test('a daily’s result says where the player stands', async () => {
    await win(game, await finger(page));
    await page.getByText('First of 4 players').waitFor();
  });
});
