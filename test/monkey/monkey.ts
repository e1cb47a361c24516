// Seeded random play of one game in the app.
import { inspect } from 'node:util';
import type { Browser } from 'playwright-core';
import { below, seeded, weighted } from '../../src/core/random.ts';
import { collectErrors, SMALL_PHONE } from '../support/browser.ts';
import { whenReady } from '../support/game.ts';
import { finger, fingers, mouse } from '../support/gestures.ts';
import { ANTICS, type Cage } from './antics.ts';
import { makeRealMove } from './rescue.ts';
import { leaksBetween, weigh, type Weight } from './weight.ts';

export interface Outing {
  url: string;
  tag: string;
  seed: string;
  /** How much of the outing is over, from 0 to 1. It may rest before it answers. */
  progress: (actions: number) => number | Promise<number>;
}

export interface Findings {
  actions: number;
  moves: number;
  reloads: number;
  early?: Weight;
  late?: Weight;
  faults: string[];
}

/** A reload would hide a leak, so they stop well before the first weighing. */
const RELOADS_UNTIL = 0.25;
const FIRST_WEIGHING = 0.5;
const LONGEST_ACTION = 60_000;

const IN_THE_PAGE = `{
  addEventListener('game-error', ({ detail }) => console.error('game-error', detail.code, detail.message));
  // Leaving the game would hide a leak too.
  const isLink = (node) => node.localName === 'a' && !node.download;
  addEventListener('click', (event) => event.composedPath().some(isLink) && event.preventDefault(), true);
  // Seven games share two cores: 12 frames a second, of which one in 60 is painted.
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    if (performance.now() % 5000 < 83) drawArrays.apply(this, args);
  };
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 83);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}`;

const inTime = <T>(job: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LONGEST_ACTION, new Error('Stuck: the page gives no answer.'));
    void job.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** Plays until the time is up or something is wrong. */
export async function letLoose(browser: Browser, { url, tag, seed, progress }: Outing): Promise<Findings> {
  const context = await browser.newContext({
    ...SMALL_PHONE,
    reducedMotion: 'no-preference',
    permissions: ['clipboard-write'],
  });
  await context.addInitScript(IN_THE_PAGE);
  const page = await context.newPage();
  // With a listener, no file chooser opens to wait for an answer.
  page.on('filechooser', () => {});
  const dice = seeded(`${seed} ${tag}`);
  const hands = [await finger(page), mouse(page)];
  const cage: Cage = {
    dice,
    page,
    hands,
    touch: await fingers(page),
    session: await context.newCDPSession(page),
    game: page.locator(tag),
  };
  const found: Findings = { actions: 0, moves: 0, reloads: 0, faults: collectErrors(page) };
  const trail: string[] = [];
  page.on('framenavigated', (frame) => {
    if (!frame.url().includes(`#/${tag}`)) found.faults.push(`The page left the game for ${frame.url()}`);
  });

  const act = <T>(name: string, job: Promise<T>): Promise<T> => {
    trail.push(name);
    found.actions++;
    return inTime(job);
  };
  const names = Object.keys(ANTICS);
  const weights = names.map((name) => ANTICS[name][0]);

  async function round(mayReload: boolean): Promise<void> {
    for (let count = 3 + below(dice, 8); count > 0; count--) {
      const name = names[weighted(dice, weights)];
      await act(name, ANTICS[name][1](cage));
    }
    if (mayReload && (found.reloads === 0 || below(dice, 4) === 0)) {
      await act(
        'reload',
        page.reload().then(() => whenReady(cage.game)),
      );
      found.reloads++;
    }
    await act('real move', makeRealMove(cage, tag, below(dice, 6) === 0));
    found.moves++;
  }

  try {
    await page.goto(`${url}#/${tag}`);
    await whenReady(cage.game);
    for (let done = 0; done < 1 && found.faults.length === 0; done = await progress(found.actions)) {
      if (done >= FIRST_WEIGHING) found.early ??= await act('weigh', weigh(cage));
      await round(done < RELOADS_UNTIL);
    }
    if (found.faults.length === 0) {
      found.late = await act('weigh', weigh(cage));
      found.faults.push(...leaksBetween(found.early!, found.late));
    }
  } catch (error) {
    found.faults.push(inspect(error));
  }
  const faults = found.faults.map((fault) => `${fault} (after ${trail.slice(-15).join(', ')})`);
  await context.close();
  return { ...found, faults };
}
