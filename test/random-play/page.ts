import type { Browser, CDPSession, Locator, Page } from 'playwright-core';
import { type Random, seeded } from '../../src/core/random.ts';
import { gameHash } from '../../src/hub/route.ts';
import { gameOf } from '../support/all-games.ts';
import { collectErrors, SMALL_PHONE } from '../support/browser.ts';
import { whenReady } from '../support/game.ts';
import { finger, type Fingers, fingers, type Hand, mouse } from '../support/gestures.ts';

export interface GamePageOptions {
  /** Of the app. */
  url: string;
  tag: string;
  /** By default, the game's first. */
  mode?: string;
  seed: string;
}

/** One game open in the app, with the means to send it input. */
export interface GamePage {
  tag: string;
  page: Page;
  cdp: CDPSession;
  game: Locator;
  hands: Hand[];
  touch: Fingers;
  random: Random;
  /** Fills with uncaught errors, console errors and `game-error` events. */
  errors: string[];
}

const INIT_SCRIPT = `{
  addEventListener('game-error', ({ detail }) => console.error('game-error', detail.code, detail.message));
  window.assistsAsked = 0;
  addEventListener('game-assist', () => assistsAsked++);
  // Following a link would end play, and free whatever the game had leaked.
  const isLink = (node) => node.localName === 'a' && !node.download;
  addEventListener('click', (event) => event.composedPath().some(isLink) && event.preventDefault(), true);
  // Seven games share two cores: 12 frames a second, of which one in 60 is painted.
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    if (performance.now() % 5000 < 83) drawArrays.apply(this, args);
  };
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 83);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
  // A note has a listener until it ends, and that would look like a leak.
  const { stop } = AudioScheduledSourceNode.prototype;
  let lastNote = {};
  AudioScheduledSourceNode.prototype.stop = function (end) {
    if (this.context !== lastNote.context || end > lastNote.end) lastNote = { context: this.context, end };
    stop.call(this, end);
  };
  window.isSounding = () => lastNote.context?.state === 'running' && lastNote.context.currentTime <= lastNote.end;
}`;

/** Opens the game in a browser context of its own, which closes when `use` settles. */
export async function withGamePage<T>(
  browser: Browser,
  { url, tag, mode = Object.keys(gameOf(tag).manifest.modes)[0], seed }: GamePageOptions,
  use: (gamePage: GamePage) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({
    ...SMALL_PHONE,
    reducedMotion: 'no-preference',
    permissions: ['clipboard-write'],
  });
  try {
    await context.addInitScript(INIT_SCRIPT);
    const page = await context.newPage();
    // With a listener, no file chooser opens to wait for an answer.
    page.on('filechooser', () => {});
    const errors = collectErrors(page);
    const game = page.locator(tag);
    await page.goto(url + gameHash(tag, { mode }));
    await whenReady(game);
    return await use({
      tag,
      page,
      game,
      errors,
      cdp: await context.newCDPSession(page),
      hands: [await finger(page), mouse(page)],
      touch: await fingers(page),
      random: seeded(`${seed} ${tag}`),
    });
  } finally {
    await context.close();
  }
}
