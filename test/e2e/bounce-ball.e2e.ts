import assert from 'node:assert/strict';
import { after, describe, test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { seeded } from '../../src/core/random.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { SHOOTER, type State } from '../../src/games/bounce-ball/rules/state.ts';
import { aimingBot, begin, playOut, randomBot } from '../games/bounce-ball/strategies.ts';
import { launchBlind } from '../support/browser.ts';
import { inputsOf, snapshotOf, statusOf } from '../support/game.ts';
import { drag, finger, mouse, tap } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { move, nextTurn, pullFor } from '../games/bounce-ball/bot.ts';
import { replayInBrowser } from '../support/replays.ts';
import { serve } from '../support/server.ts';

const tag = 'bounce-ball';
const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

async function openLevelOne(t: TestContext): Promise<Host> {
  const context = await browser.newContext({ viewport: { width: 320, height: 480 }, hasTouch: true });
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 320px; height: 480px }`;
  return openHost(context, site, { tag, attributes: 'level="1" storage="off"', css });
}

async function playToVictory({ game, errors }: Host, turn: (state: State) => Promise<void>): Promise<void> {
  for (let { state } = await nextTurn(game); state.phase === 'aim'; { state } = await nextTurn(game))
    await turn(state);
  await game
    .getByRole('dialog')
    .getByText(/You made \d+/)
    .waitFor();
  assert.equal(await statusOf(game), 'won');
  assert.deepEqual(errors, []);
}

/** Sent all at once, so that however slow the machine, no key is held for long enough to sweep. */
const pressRepeatedly = (page: Page, key: string, times: number): Promise<unknown> =>
  Promise.all(Array.from({ length: times }).flatMap(() => [page.keyboard.down(key), page.keyboard.up(key)]));

// Most of each test is spent watching shots fly, so they watch side by side.
describe('Bounce Ball', { concurrency: true }, () => {
  test('touch plays a level to its end screen, and each merge vibrates', async (t) => {
    const host = await openLevelOne(t);
    const { page, game } = host;
    await page.evaluate(
      'window.vibrations = []; navigator.vibrate = (pattern) => vibrations.push(pattern); 0',
    );
    await game.tap();
    const hand = await finger(page);
    await playToVictory(host, () => move(game, hand));
    assert.ok((await page.evaluate<unknown[]>('vibrations')).includes(20));
  });

  test('keys play a level to its end screen, and a screen reader hears the aim', async (t) => {
    const host = await openLevelOne(t);
    const { page, game } = host;
    for (const key of ['Tab', 'Enter', 'ArrowLeft', 'd']) await page.keyboard.press(key);
    await game
      .getByRole('status')
      .getByText(/^Straight up: hits \d+/)
      .waitFor({ state: 'attached' });
    let degrees = 0;
    await playToVictory(host, async (state) => {
      for (const input of aimingBot(state, seeded('player'))) {
        if ('angle' in input) {
          const turn = input.angle / 10 - degrees;
          degrees += turn;
          await pressRepeatedly(page, turn < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(turn));
        }
        await page.keyboard.press('angle' in input ? 'Space' : 'x');
      }
    });
  });

  test('a mouse', { concurrency: 1 }, async (t) => {
    const { page, game } = await openLevelOne(t);
    await game.click();
    const hand = mouse(page);
    const { at } = await nextTurn(game);
    const [grip, pulled] = pullFor(300).map(at);

    const cancels = {
      'going back to the start': () => hand.move(grip),
      Escape: () => page.keyboard.press('Escape'),
      'a right-click': () =>
        page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
    };
    for (const [name, cancel] of Object.entries(cancels)) {
      await t.test(`calls a pull off by ${name}`, async () => {
        await hand.press(grip);
        await hand.move(pulled);
        await cancel();
        await hand.release();
        assert.deepEqual(await inputsOf(game), []);
        assert.equal(await statusOf(game), 'playing');
      });
    }

    const assertShot = async (angle: number): Promise<void> => {
      const input = (await snapshotOf(game)).log.at(-1)![2] as { angle: number };
      assert.ok(Math.abs(input.angle - angle) <= 10, `${input.angle} is not ${angle}`);
    };

    await t.test('shoots away from a pull', async () => {
      await drag(hand, [grip, pulled], 1);
      await assertShot(300);
    });

    await t.test('shoots towards a click', async () => {
      await nextTurn(game);
      await tap(hand, at({ x: SHOOTER.x - 300, y: SHOOTER.y - 300 }));
      await assertShot(-450);
    });
  });
});

test('the replays of 18 bot runs give the same state in Chromium as in Node', async () => {
  const runs = Array.from({ length: 18 }, (_, index) =>
    index % 3 ? playOut(begin(index * 5), aimingBot) : playOut(begin(0, `seed ${index}`), randomBot),
  );
  assert.deepEqual(
    await replayInBrowser(browser, tag, runs.map(formatReplay)),
    JSON.parse(JSON.stringify(runs.map((run) => run.state))),
  );
});
