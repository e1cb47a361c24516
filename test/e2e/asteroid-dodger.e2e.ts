import assert from 'node:assert/strict';
import { after, type TestContext, test } from 'node:test';
import type { Locator } from 'playwright-core';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { begin, fly } from '../games/asteroid-dodger/pilot.ts';
import { DESKTOP, launchBlind, PHONE } from '../support/browser.ts';
import { type Game, inputsOf, statusOf } from '../support/game.ts';
import { finger, tap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { half } from '../games/asteroid-dodger/bot.ts';
import { replayInBrowser } from '../support/replays.ts';
import { serve } from '../support/server.ts';

const tag = 'asteroid-dodger';
const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

/** The seed on which a ship that makes for the left edge crashes soonest. */
const [quickestCrash] = Array.from({ length: 50 }, (_, index) => {
  const run = begin(`seed ${index}`, 'storm');
  run.play(-1);
  run.advance(3600);
  return run.data;
}).sort((a, b) => a.tick - b.tick);

async function open(t: TestContext, device: object) {
  const context = await browser.newContext(device);
  t.after(() => context.close());
  const attributes = `mode="storm" seed="${quickestCrash.origin.seed}" storage="off"`;
  return openHost(context, site, { tag, attributes, css: `${tag} { width: 320px; height: 480px }` });
}

const endScreen = (game: Locator) => game.getByRole('dialog', { name: /Game over\. \d+ points?\./ });
const directionsOf = async (game: Locator) => (await inputsOf(game)).map(([, , direction]) => direction);

test('touch plays to the end screen, where only a fresh tap retries', async (t) => {
  const { page, game, errors } = await open(t, PHONE);
  const hand = await finger(page);
  await game.tap();
  await hand.press(await half(game, -1));
  await endScreen(game).waitFor();
  await hand.release();
  assert.equal(await statusOf(game), 'lost');
  assert.deepEqual(await directionsOf(game), [-1]);

  await game.locator('.tap-shield').waitFor({ state: 'detached' });
  await tap(hand, await half(game, 1));
  await endScreen(game).waitFor({ state: 'detached' });
  assert.equal(await statusOf(game), 'playing');
  assert.deepEqual(errors, []);
});

test('keys play to the end screen, where Space retries', async (t) => {
  const { page, game, errors } = await open(t, DESKTOP);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.down('KeyA');
  await endScreen(game).waitFor();
  await page.keyboard.up('KeyA');
  assert.deepEqual(await directionsOf(game), [-1]);

  await page.keyboard.press('Space');
  await endScreen(game).waitFor({ state: 'detached' });
  assert.equal(await statusOf(game), 'playing');

  await t.test('a resumed run counts down first, with nothing held', async () => {
    const run = fly(begin('resumed', 'storm'), 5);
    run.play(1);
    // Read in the page, as the last count is announced.
    const { tick, log } = await game.evaluate(async (element: Game, snapshot) => {
      const status = element.shadowRoot!.querySelector('[role=status]')!;
      await element.restore(snapshot);
      while (status.textContent !== '1') await new Promise(requestAnimationFrame);
      return element.snapshot();
    }, snapshotOf(run));
    assert.deepEqual([tick, log.at(-1)], [300, [300, 'input', 0]]);
  });
  assert.deepEqual(errors, []);
});

test('the replays of 40 bot runs give the same state in Chromium as in Node', async () => {
  const runs = Array.from({ length: 40 }, (_, seed) =>
    fly(begin(`seed ${seed}`, seed % 2 ? 'storm' : 'classic'), 60),
  );
  for (const run of runs) run.advance(3600);
  assert.deepEqual(
    await replayInBrowser(browser, tag, runs.map(formatReplay)),
    JSON.parse(JSON.stringify(runs.map((run) => run.state))),
  );
});
