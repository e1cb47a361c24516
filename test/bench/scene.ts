import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';
import { PHONE } from '../support/browser.ts';
import { playerOf, start, statusOf } from '../support/game.ts';
import { finger, type Hand } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { playKeys } from './keys.ts';
import { fillWindow, type Lab, type Subject } from './subject.ts';

/** Long enough for the lazy chunks to arrive and for the frame's code to be compiled. */
const WARM_UP = 6000;
/** A very quick player's wait between moves. */
const BETWEEN_MOVES = 250;

export interface Counts {
  frames: number;
  requests: number;
  mostDraws: number;
  /** Frames a second, over the time in which each frame asked for another. */
  rate: number;
}

export interface Scene extends Host {
  /** Makes moves by touch for this many milliseconds. */
  play: (duration: number) => Promise<void>;
}

export async function probedContext({ browser }: Lab): Promise<BrowserContext> {
  const context = await browser.newContext(PHONE);
  await context.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
  return context;
}

/** What the page drew while `activity` ran. */
export async function count(page: Page, activity: () => Promise<unknown>): Promise<Counts> {
  await page.evaluate(
    'Object.assign(probe, { frames: 0, requests: 0, mostDraws: 0, pacedFrames: 0, pacedTime: 0 })',
  );
  await activity();
  return page.evaluate('({ ...probe, rate: (1000 * probe.pacedFrames) / probe.pacedTime })');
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

/** Measures a game's busiest scene, warm and in play, with sound and storage on. */
export async function inScene<T>(
  lab: Lab,
  subject: Subject,
  measure: (scene: Scene) => Promise<T>,
): Promise<T> {
  const { tag, busiest, keys } = subject;
  const context = await probedContext(lab);
  const host = await openHost(context, lab.site, { tag, attributes: busiest, css: fillWindow(tag) });
  const move = subject.move ?? (await playerOf(tag)).move;
  const hand = await (subject.byMouse ? bareMouse : finger)(host.page);
  const play = async (duration: number): Promise<void> => {
    for (const end = performance.now() + duration; performance.now() < end; await sleep(BETWEEN_MOVES)) {
      if (!keys) await move(host.game, hand);
    }
    const status = await statusOf(host.game);
    if (status !== 'playing') throw new Error(`${tag} is ${status}, so its figures would mean nothing.`);
  };
  await (keys ? playKeys(host.game, keys()) : start(host.game));
  await play(WARM_UP);
  const result = await measure({ ...host, play });
  if ((await statusOf(host.game)) === 'lost') throw new Error(`${tag} was lost while it was measured.`);
  await context.close();
  return result;
}
