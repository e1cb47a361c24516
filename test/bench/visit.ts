import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { PHONE } from '../support/browser.ts';
import { addHostPage } from '../support/host.ts';
import type { Engine } from './engines.ts';
import { type Environment, slowDown } from './environment.ts';
import { sum } from './report.ts';
import type { Script } from './game-bench.ts';

export const PLACES = ['embed', 'hub'] as const;
export type Place = (typeof PLACES)[number];

/** The hub's service worker would fetch the whole app in the middle of a measurement. */
export const VISITOR = { ...PHONE, serviceWorkers: 'block' } as const;
export const PORTRAIT = { viewport: { width: 720, height: 1280 } };

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const TYPEFACE = /\.woff2$/;

export interface Load {
  milliseconds: number;
  /** On the wire, of the files that had arrived by then, the page and the typeface aside. */
  kilobytes: number;
  requests: number;
}

/** A page that one game fills. Of the attributes, the hub takes only the setup. */
export function gameUrl(
  { site }: Environment,
  tag: string,
  place: Place,
  attributes: Script['attributes'] = {},
): string {
  const pairs = Object.entries(attributes).map(([name, value]) => [name, String(value)]);
  if (place === 'hub')
    return `${site.url}#/${tag}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
  return addHostPage(site, {
    tag,
    attributes: pairs.map(([name, value]) => `${name}='${value}'`).join(' '),
    before: `<style>body { margin: 0 } ${tag} { width: 100vw; height: 100vh }</style>`,
  });
}

/** A tab on a slow phone and a slow network, with nothing in its cache. */
export async function throttledPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.clearBrowserCache');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await slowDown(page);
  return page;
}

const REACHED = 'The benchmark has reached its goal.';

/** `goal` is the source of a promise. It is in the page from the start, so that no round trip is timed. */
export async function timeLoad(page: Page, url: string, goal: string): Promise<Load> {
  await page.addInitScript(`window.reached = (${goal})
    .then(() => performance.now())
    .finally(() => console.debug('${REACHED}'))`);
  // To the page, `evaluate` is a gesture, after which a game starts its sound. So it waits until the goal.
  await Promise.all([
    page.waitForEvent('console', { predicate: (message) => message.text() === REACHED, timeout: 60_000 }),
    page.goto(url, { waitUntil: 'commit' }),
  ]);
  const milliseconds = await page.evaluate<number>('reached');
  const files = await page.evaluate<PerformanceResourceTiming[]>(
    `performance.getEntriesByType('resource').map((entry) => entry.toJSON())`,
  );
  const arrived = files.filter((file) => file.responseEnd <= milliseconds && !TYPEFACE.test(file.name));
  // A worker asks again for what the page has fetched, and gets it from the cache.
  const sizes = [...new Map(arrived.map((file) => [file.name, file.encodedBodySize])).values()].filter(
    Boolean,
  );
  return { milliseconds, kilobytes: sum(sizes) / 1000, requests: sizes.length };
}

async function coldLoad(
  { browser }: Environment,
  device: BrowserContextOptions,
  url: string,
  goal: string,
): Promise<Load> {
  const context = await browser.newContext(device);
  return timeLoad(await throttledPage(context), url, goal).finally(() => context.close());
}

/** The hub adds the element some time after it is defined. */
export const ready = (
  tag: string,
): string => `customElements.whenDefined('${tag}').then(() => new Promise((resolve) => {
  const look = () => {
    const game = document.querySelector('${tag}');
    if (game) resolve(game.ready, observer.disconnect());
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true });
  look();
}))`;

export const loadGame = (
  env: Environment,
  tag: string,
  place: Place,
  attributes?: Script['attributes'],
): Promise<Load> => coldLoad(env, VISITOR, gameUrl(env, tag, place, attributes), ready(tag));

/** A new player's embed is `ready` before its storage has come, so this also waits for the database to be opened. */
export function loadGameAndStorage(env: Environment, tag: string): Promise<Load> {
  const opened = `new Promise((resolve) => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) { resolve(); return open.apply(this, args); };
  })`;
  return coldLoad(env, VISITOR, gameUrl(env, tag, 'embed'), `Promise.all([${ready(tag)}, ${opened}])`);
}

/** It resolves when the script that made the call has returned, and so has drawn its whole frame. */
const FIRST_DRAW = `new Promise((resolve) => {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      const draw = prototype[name];
      prototype[name] = function (...args) { resolve(draw.apply(this, args)); };
    }
})`;

export const loadEngine = async (env: Environment, engine: Engine): Promise<Load> =>
  coldLoad(env, PORTRAIT, await env.sceneUrl(engine, 1000), FIRST_DRAW);
