import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { type Game, playerOf, statusOf, whenReady } from '../support/game.ts';
import { finger, type Hand } from '../support/gestures.ts';
import { playKeys } from './keys.ts';
import type { Environment } from './environment.ts';
import type { Script } from './game-bench.ts';
import { gameUrl, type Place } from './visit.ts';

/** A very quick player's wait between moves. */
const BETWEEN_MOVES = 250;

/** A game in play, with sound and storage on. */
export interface Scene {
  page: Page;
  game: Locator;
  /** Makes moves for this many milliseconds. */
  play: (duration: number) => Promise<void>;
}

/** Playwright's own mouse runs scripts in the page during a drag. */
async function bareMouse(page: Page): Promise<Hand> {
  const session = await page.context().newCDPSession(page);
  let at = { x: 0, y: 0 };
  const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', buttons: number, { x, y } = at) => {
    at = { x, y };
    return session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', buttons, clickCount: 1 });
  };
  return {
    press: (point) => send('mousePressed', 1, point),
    move: (point) => send('mouseMoved', 1, point),
    release: () => send('mouseReleased', 0),
  };
}

/** Calls the method in a task of its own, so that it counts as the game's work and not the bot's. */
export const callInPage = (game: Locator, method: 'start' | 'restart'): Promise<void> =>
  game.evaluate(async (element: Game, name) => {
    await new Promise((resolve) => setTimeout(resolve));
    element[name]();
    await element.ready;
  }, method);

export async function openScene(
  env: Environment,
  page: Page,
  tag: string,
  place: Place,
  script: Script,
): Promise<Scene> {
  const { attributes, keys } = script;
  await page.goto(gameUrl(env, tag, place, attributes));
  const game = page.locator(tag);
  await whenReady(game);
  // The hub's address has no room for these, and some settings wait for a new run.
  const extras = Object.entries(attributes).filter(([name]) => name === 'settings' || name === 'theme');
  if (place === 'hub' && extras.length > 0) {
    await game.evaluate((element, pairs) => {
      for (const [name, value] of pairs) element.setAttribute(name, String(value));
    }, extras);
    await callInPage(game, 'restart');
  }
  const move = script.move ?? (await playerOf(tag)).move;
  const hand = await (script.byMouse ? bareMouse : finger)(page);
  await (keys ? playKeys(game, keys) : callInPage(game, 'start'));

  const play = async (duration: number): Promise<void> => {
    for (const end = performance.now() + duration; performance.now() < end; await sleep(BETWEEN_MOVES)) {
      const status = await statusOf(game);
      if (!keys && ['won', 'lost'].includes(status)) await callInPage(game, 'start');
      else if (status !== 'playing')
        throw new Error(`The game is ${status}, so its figures would mean nothing.`);
      else if (!keys) await move(game, hand);
    }
  };
  return { page, game, play };
}
