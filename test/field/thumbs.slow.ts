import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import type { Locator } from 'playwright-core';
import { snapshotOf as snapshotOfRun } from '../../src/core/formats.ts';
import type { State as NexusState } from '../../src/games/number-nexus/rules/state.ts';
import { gameOf, sampleRun } from '../support/all-games.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, resumeInMenu, snapshotOf, start, statusOf } from '../support/game.ts';
import { finger, tap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { centreOf, doubleTap, swipe } from '../support/slips.ts';
import { embedOf, forEachGameAndExpansion, holdTimeIfFast, movesOf, pause } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** A stand-in for the Screen Wake Lock API, and a record of the settings. */
const INIT_SCRIPT = `{
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });
  addEventListener('game-settings', ({ detail }) => (window.settings = detail.settings));
}`;

const KEY_NAMES = /\b([Kk]eys?|Space|Escape|Enter|Shift|Backspace|WASD|mouse|[Cc]lick)\b|[←→]/;

/** All that the game shows as text or as a tooltip. */
const wordsOf = (game: Locator) =>
  game
    .locator('.frame')
    .evaluate((frame: HTMLElement) =>
      [
        frame.innerText,
        ...[...frame.querySelectorAll<HTMLElement>('[title]')].map(({ title }) => title),
      ].join('\n'),
    );

async function open(t, subject, attributes = '', { inRealTime = false } = {}) {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await context.addInitScript(INIT_SCRIPT);
  if (!inRealTime) await holdTimeIfFast(subject, context);
  return openHost(context, site, embedOf(subject, `storage="off" muted ${attributes}`));
}

forEachGameAndExpansion('under a clumsy thumb', async (t, subject) => {
  const { page, game, errors } = await open(t, subject);
  const button = (name: string | RegExp) => game.getByRole('button', { name }).last();
  const playing = () => game.locator('.surface.playing').waitFor();
  const settings = () => page.evaluate('settings');
  async function assertStartsOnce(target) {
    await doubleTap(target, playing);
    assert.equal(await game.locator('.scrim:not(.ending)').count(), 0);
    assert.deepEqual(await movesOf(game), []);
    await pause(game);
  }

  await t.test('a double tap on Play or Resume only starts', async () => {
    await assertStartsOnce(button(/^Play/));
    await assertStartsOnce(resumeInMenu(game));
  });

  await t.test('no key is named, in play or in How to play', async () => {
    await start(game);
    assert.doesNotMatch(await wordsOf(game), KEY_NAMES);
    await pause(game);
    await button('How to play').tap();
    await button('Got it').waitFor();
    const help = await wordsOf(game);
    assert.doesNotMatch(help, KEY_NAMES);
    if (subject.hint)
      assert.match(help, /With any hint, the level earns two stars at most.*two fingers to pan/s);
    await button('Got it').tap();
  });

  await t.test('a double tap on the result’s main button only goes on', async () => {
    const finished = JSON.stringify(snapshotOfRun(sampleRun(subject.tag, subject.mode)));
    await game.evaluate((element: Game, text) => element.restore(JSON.parse(text)), finished);
    const main = game.locator(':is(.result, .ending) .primary');
    await main.waitFor();
    assert.doesNotMatch(await wordsOf(game), KEY_NAMES);
    await assertStartsOnce(main);
  });

  const levelled = Object.values(subject.definition.modes).find((mode) => mode.levelled && !mode.pack);
  if (subject.mode) {
    await t.test('a double tap on the map only opens a level', async () => {
      await game.locator('.menu .featured').tap();
      await assertStartsOnce(game.locator('.regions [aria-current=true]'));
    });
  } else if (levelled) {
    await t.test('a double tap on a level’s tile only opens it', async () => {
      await button(levelled.label.english).tap();
      await assertStartsOnce(game.locator('.tiles button').first());
    });
  }

  if (!subject.movesAreFree) {
    await t.test('a touch on the HUD makes no move', async () => {
      await start(game);
      const hand = await finger(page);
      for (const part of await game.locator('.stats > *, .caption').filter({ visible: true }).all()) {
        const at = await centreOf(part);
        if (await part.evaluate((it) => it.matches('.caption') && !it.textContent!.trim())) continue;
        await tap(hand, at);
      }
      assert.deepEqual(await movesOf(game), []);
      await pause(game);
    });
  }

  assert.deepEqual(errors, []);
  if (subject.mode) return;

  await t.test('the screen stays on in play, and only then', async () => {
    await page.waitForFunction('locks === 0');
    await game.evaluate((element: Game) => element.restart());
    await page.waitForFunction('locks === 1');
    await pause(game);
    await page.waitForFunction('locks === 0');
  });

  await t.test('a swipe from a slider only scrolls, and a slide or a tap sets it', async () => {
    await button('Settings').tap();
    const slider = game.locator('[name=musicVolume]');
    const scrolled = () => game.locator('.panel .body').evaluate((body) => body.scrollTop);
    await slider.evaluate((input) => input.scrollIntoView({ block: 'end' }));
    const [before, top, at] = [await settings(), await scrolled(), await centreOf(slider)];
    await swipe(page, { x: at.x - 70, y: at.y }, { x: 5, y: -70 });
    assert.deepEqual([await settings(), await slider.inputValue()], [before, '60']);
    assert.ok((await scrolled()) > top);

    await swipe(page, await centreOf(slider), { x: 120, y: 4 });
    assert.ok((await settings()).musicVolume > 80);
    await slider.tap();
    assert.equal((await settings()).musicVolume, 50);
  });
  assert.deepEqual(errors, []);
});

test('taps that steer through a crash start no new run, and the result shows the best', async (t) => {
  const { page, game } = await open(t, gameOf('asteroid-dodger'), 'mode="storm" seed="crash"', {
    inRealTime: true,
  });
  await start(game);
  const { id } = await snapshotOf(game);
  // The page taps, so that a slow machine leaves no gap in the tapping.
  await page.evaluate(`window.tapping = setInterval(() => {
    const surface = document.querySelector('asteroid-dodger').shadowRoot.querySelector('.surface');
    for (const type of ['pointerdown', 'pointerup'])
      surface.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, pointerId: 7 }));
    window.taps++;
  }, 150)`);
  await game.locator('.tap-shield').waitFor({ timeout: 120_000 });
  await page.evaluate('window.taps = 0');
  await page.waitForFunction('taps > 20');
  assert.deepEqual([(await snapshotOf(game)).id, await statusOf(game)], [id, 'lost']);
  await game.getByText(/^(New best!|Best \d+)$/).waitFor();

  await page.evaluate('clearInterval(tapping)');
  await game.locator('.tap-shield').waitFor({ state: 'detached' });
  await page.touchscreen.tap(10, 300);
  assert.equal(await statusOf(game), 'playing');
});

test('in a timed game of Number Nexus, more bubbles come at once, and the panel says when fewer will', async (t) => {
  const { game } = await open(t, gameOf('number-nexus'), 'mode="timed"');
  await start(game);
  await game.getByRole('button', { name: 'Settings' }).tap();
  await game.getByRole('slider', { name: 'Bubbles' }).fill('14');
  assert.equal(((await snapshotOf(game)).state as NexusState).bubbles.length, 14);
  await game.getByText('With fewer, the extra ones go as you merge.').waitFor();
});
