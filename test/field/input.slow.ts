import assert from 'node:assert/strict';
import { after, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import type { Point } from '../../src/core/maths.ts';
import type { TestedGame } from '../support/all-games.ts';
import { boardStateOf, cellSizeOf, centreOf } from '../support/board.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { HOLD_TIME, showFrames } from '../support/frames.ts';
import { start, statusOf, whenReady } from '../support/game.ts';
import {
  drag,
  finger,
  type Fingers,
  fingers,
  type Hand,
  tap,
  waitOutDoubleTap,
} from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { findHeads } from '../games/arrow-escape/bot.ts';
import { half } from '../games/asteroid-dodger/bot.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGameAndExpansion, movesOf } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** The game lies this far down a long page. */
const TOP = 200;

const scrollOf = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollY));

/** The same game from its start. Time stands still, so the same gestures give the same moves. */
async function beginAgain({ game }: Host, attributes: Record<string, string> = {}): Promise<void> {
  await game.evaluate((element, changes) => {
    const fresh = element.cloneNode() as Element;
    for (const [name, value] of Object.entries(changes)) fresh.setAttribute(name, value);
    element.replaceWith(fresh);
    fresh.scrollIntoView();
  }, attributes);
  await whenReady(game);
  await start(game);
}

/** A finger which, when it has dragged and is about to lift, is joined by another that wanders off. */
function withSecondFinger(touch: Fingers): Hand {
  let tip: Point | undefined;
  return {
    press(at) {
      tip = undefined;
      return touch('touchStart', at);
    },
    move: (to) => touch('touchMove', (tip = to)),
    async release() {
      if (tip) {
        await touch('touchStart', tip, { x: 60, y: 300 });
        await touch('touchMove', tip, { x: 250, y: 200 });
      }
      await touch('touchEnd');
    },
  };
}

async function checkHostPage(t: TestContext, subject: TestedGame, host: Host): Promise<void> {
  const { page, game } = host;
  const hand = await finger(page);

  await t.test('a swipe over it scrolls the host while it is not started', async () => {
    const ended = page.evaluate(() => new Promise((resolve) => addEventListener('scrollend', resolve)));
    await drag(
      hand,
      [450, 300].map((y) => ({ x: 60, y })),
    );
    await ended;
    assert.ok((await scrollOf(page)) > 0);
    assert.equal(await statusOf(game), 'idle');
  });

  await t.test('in play, no drag, pinch or double tap scrolls, zooms or selects', async () => {
    await page.evaluate((top) => scrollTo(0, top), TOP);
    await game.tap();
    await waitOutDoubleTap(page);
    await assertTakesMove(subject, game, hand);
    await drag(
      hand,
      [120, 340].map((y) => ({ x: 160, y })),
    );
    const touch = await fingers(page);
    await touch('touchStart', { x: 140, y: 240 }, { x: 180, y: 240 });
    for (const reach of [60, 100, 140])
      await touch('touchMove', { x: 160 - reach, y: 240 }, { x: 160 + reach, y: 240 });
    await touch('touchEnd');
    await page.mouse.dblclick(160, 30);
    assert.equal(await scrollOf(page), TOP);
    assert.deepEqual(await page.evaluate(() => [visualViewport!.scale, getSelection()!.toString()]), [1, '']);
  });

  await t.test('a field of the host gets A, D and space', async () => {
    await beginAgain(host);
    await page.locator('input#comment').evaluate((field) => field.focus({ preventScroll: true }));
    await page.keyboard.type('a dzp1');
    assert.equal(await page.locator('#comment').inputValue(), 'a dzp1');
    assert.deepEqual([await movesOf(game), await statusOf(game)], [[], 'playing']);
  });
}

async function checkKeys(t: TestContext, host: Host): Promise<void> {
  const { page, game } = host;
  const { keyboard } = page;
  const session = await page.context().newCDPSession(page);
  const said = () =>
    page
      .evaluate(() => new Promise(requestAnimationFrame))
      .then(() => game.locator('.unseen[role=status]').textContent());

  await t.test('the key in A’s place steers left, though it types Q', async () => {
    async function effectOf(code: string, key: string) {
      await beginAgain(host);
      for (let step = 0; step < 3; step++) await keyboard.press('ArrowRight');
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, code, key });
      const heard = await said();
      await keyboard.press('Space');
      return [heard, await movesOf(game)];
    }
    const left = await effectOf('ArrowLeft', 'ArrowLeft');
    assert.deepEqual(await effectOf('KeyA', 'q'), left);
    assert.notDeepEqual(await effectOf('KeyQ', 'a'), left);
  });

  await t.test('switching windows lets go of a held key, and pauses', async () => {
    async function effectOf(...strokes: ('keyDown' | 'keyUp')[]) {
      await beginAgain(host);
      for (const type of strokes)
        await session.send('Input.dispatchKeyEvent', { type, code: 'ArrowLeft', key: 'ArrowLeft' });
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      assert.equal(await statusOf(game), 'paused');
      await start(game);
      await showFrames(page, 1);
      await keyboard.press('Space');
      return movesOf(game);
    }
    assert.deepEqual(await effectOf('keyDown'), await effectOf('keyDown', 'keyUp'));
  });
}

async function checkFingers(t: TestContext, subject: TestedGame, host: Host): Promise<void> {
  const { page, game } = host;
  const [hand, touch] = await Promise.all([finger(page), fingers(page)]);
  const { corridor } = subject;

  async function assertIgnoresSecondFinger(play: (hand: Hand) => Promise<void>): Promise<void> {
    const moves = [];
    for (const each of [hand, withSecondFinger(touch)]) {
      await beginAgain(host);
      await play(each);
      moves.push(await movesOf(game));
    }
    assert.notDeepEqual(moves[0], []);
    assert.deepEqual(moves[1], moves[0]);
  }

  if (corridor) {
    await beginAgain(host, { puzzle: corridor, seed: '' });
    const jump = async (each: Hand) => drag(each, [await centreOf(game, 0), await centreOf(game, 5)], 1);
    await t.test('one pointer event that jumps five cells draws all five', async () => {
      await jump(hand);
      assert.equal((await boardStateOf(game)).marks.filter(Boolean).length, 5);
    });
    await t.test('a second finger is ignored while drawing', () => assertIgnoresSecondFinger(jump));
  }

  if (subject.tag === 'arrow-escape') {
    await t.test('pressing an arrow, sliding off and letting go costs nothing', async () => {
      await beginAgain(host);
      const before = await boardStateOf(game);
      const head = await centreOf(game, (await findHeads(game)).blocked[0]);
      await drag(hand, [head, { x: head.x, y: 20 }], 1);
      assert.deepEqual(await boardStateOf(game), before);
      await tap(hand, head);
      assert.equal((await boardStateOf(game)).mistakes, 1);
    });
  }

  if (subject.win) {
    await t.test('a second finger pinches the board, and cancels the tap', async () => {
      await beginAgain(host, corridor ? {} : { size: '10' });
      const [whole, first] = [await cellSizeOf(game), await centreOf(game, 0)];
      await touch('touchStart', first);
      await touch('touchStart', first, { x: first.x + 60, y: first.y + 20 });
      await touch('touchMove', first, { x: first.x + 150, y: first.y + 50 });
      await touch('touchEnd');
      assert.ok((await cellSizeOf(game)) > whole);
      assert.deepEqual(await movesOf(game), []);
    });
  } else if (subject.tag === 'asteroid-dodger') {
    await t.test('the newest finger steers', async () => {
      await beginAgain(host);
      const [left, right] = [await half(game, -1), await half(game, 1)];
      await touch('touchStart', left);
      await touch('touchStart', left, right);
      await touch('touchMove', { ...left, x: left.x - 30 }, right);
      assert.deepEqual(await movesOf(game), [-1, 1]);
      await touch('touchEnd');
    });
  } else {
    await t.test('a second finger is ignored while aiming', () =>
      assertIgnoresSecondFinger((each) => subject.move(game, each)),
    );
  }
}

forEachGameAndExpansion('input', async (t, subject) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await context.addInitScript(HOLD_TIME);
  const host = await openHost(context, site, {
    ...embedOf(
      subject,
      'seed="input" storage="off" muted',
      `body { padding: ${TOP}px 0 2000px } #comment { position: absolute; top: 0 }`,
    ),
    before: '<input id="comment">',
  });
  if (!subject.mode) await checkHostPage(t, subject, host);
  await checkKeys(t, host);
  await checkFingers(t, subject, host);
  assert.deepEqual(host.errors, []);
});
