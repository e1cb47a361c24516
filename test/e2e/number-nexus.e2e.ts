import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { formatReplay } from '../../src/core/formats.ts';
import type { State } from '../../src/games/number-nexus/rules/state.ts';
import { finishedRun } from '../games/number-nexus/strategies.ts';
import { DESKTOP, launchBlind, PHONE } from '../support/browser.ts';
import { snapshotOf, statusOf } from '../support/game.ts';
import { drag, finger, mouse, tap } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { findEquals, calmAttributes } from '../games/number-nexus/bot.ts';
import { replayInBrowser } from '../support/replays.ts';
import { serve } from '../support/server.ts';

const tag = 'number-nexus';
const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

/** Starts an idle game and links its four opening twos, by whatever `play` does and nothing else. */
function merges(
  name: string,
  device: object,
  play: (host: Host) => Promise<void>,
  size = '360px; height: 640px',
) {
  test(`${name} merges bubbles`, async (t) => {
    const context = await browser.newContext(device);
    t.after(() => context.close());
    const attributes = `seed="gestures" storage="off" ${calmAttributes}`;
    const host = await openHost(context, site, { tag, attributes, css: `${tag} { width: ${size} }` });
    assert.equal(await statusOf(host.game), 'idle');
    await play(host);

    const { state, log } = await snapshotOf(host.game);
    const inputs = log.map(([, , input]) => input as { type: string; chain: number[] });
    assert.deepEqual(
      inputs.map(({ type, chain }) => [type, chain.length]),
      [['merge', 4]],
    );
    assert.ok((state as State).score > 0);
    assert.deepEqual(host.errors, []);
  });
}

merges('a touch drag', PHONE, async ({ page, game }) => {
  await game.tap();
  await drag(await finger(page), await findEquals(game));
});

const mouseDrag = async ({ page, game }: Host) => {
  await game.click();
  await drag(mouse(page), await findEquals(game));
};
merges('a mouse drag', DESKTOP, mouseDrag);
merges('a mouse drag in a wide box', DESKTOP, mouseDrag, '844px; height: 390px');

merges('tapping alone', PHONE, async ({ page, game }) => {
  await game.tap();
  const hand = await finger(page);
  for (const bubble of await findEquals(game)) await tap(hand, bubble);
});

merges('the keyboard alone', DESKTOP, async ({ page }) => {
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  for (let bubble = 0; bubble < 4; bubble++) {
    for (const key of ['n', 'Space']) await page.keyboard.press(key);
  }
});

test('the replays of 200 bot runs give the same state in Chromium as in Node', async () => {
  const modes = ['endless', 'timed', 'moves'];
  const runs = Array.from({ length: 200 }, (_, seed) =>
    finishedRun(`seed ${seed}`, modes[seed % modes.length]),
  );
  assert.deepEqual(
    await replayInBrowser(browser, tag, runs.map(formatReplay)),
    JSON.parse(JSON.stringify(runs.map((run) => run.state))),
  );
});
