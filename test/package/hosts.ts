// Every game, through its whole life in a host app.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import type { Browser, Page } from 'playwright-core';
import { TAGS } from '../../scripts/project.ts';
import { ALL_GAMES } from '../support/all-games.ts';
import { collectErrors } from '../support/browser.ts';
import { type Game, inputsOf, playerOf, snapshotOf, start, whenReady } from '../support/game.ts';
import { mouse } from '../support/gestures.ts';
import { win } from '../games/zig-zag/bot.ts';

declare const show: (scene?: object) => Promise<void>;
declare const heard: string[];
declare const HostLitElement: (new () => object) | undefined;
declare const probe: {
  contexts: WeakRef<WebGL2RenderingContext>[];
  elements: WeakRef<Element>[];
  workers: { asked: number; answered: number; errors: number }[];
};

const LOGIC_GAMES = ALL_GAMES.filter(({ hint }) => hint).map(({ tag }) => tag);

async function open(
  t: TestContext,
  browser: Browser,
  url: string,
): Promise<{ page: Page; errors: string[] }> {
  const page = await browser.newPage({ viewport: { width: 360, height: 720 } });
  t.after(() => page.close());
  const errors = collectErrors(page);
  await page.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
  await page.goto(url, { timeout: 90_000 });
  return { page, errors };
}

/** A bot's `calmAttributes` attributes, as a framework would be given them. */
function propsOf(attributes: string): Record<string, unknown> {
  const [, name, , text] = /(\w+)=(["'])(.*)\2/.exec(attributes) ?? [];
  return name ? { [name]: /^[{\d]/.test(text) ? JSON.parse(text) : text } : {};
}

async function checkLifecycle(page: Page, tag: string): Promise<void> {
  const bot = await playerOf(tag);
  const game = page.locator(tag);
  const render = async (props: object, order = ['game', 'one', 'two']): Promise<void> => {
    await page.evaluate((scene) => show(scene), { tag, props, order });
    await whenReady(game);
  };
  const themeOnShow = (): Promise<string | null> => game.locator('.frame').getAttribute('data-theme');
  const calm = propsOf(bot.calmAttributes);
  const settings = { ...(calm.settings as object), taught: true };
  const props = { ...calm, settings, seed: 'first', theme: 'neon', speed: 2, 'share-url': '/share' };

  await render(props);
  const mounted = await game.evaluate((element: Game & Record<string, unknown>) => {
    probe.elements.push(new WeakRef(element));
    heard.length = 0;
    return [element.snapshot().origin.seed, element.muted, element.shareUrl];
  });
  assert.deepEqual([...mounted, await themeOnShow()], ['first', true, '/share', 'neon']);

  await start(game);
  await bot.move(game, mouse(page));
  assert.notDeepEqual(await inputsOf(game), []);
  if (LOGIC_GAMES.includes(tag)) {
    await game.evaluate((element: Game & { hint(): Promise<void> }) => element.hint());
    assert.ok(await page.evaluate(() => heard.includes('game-hint')));
  }

  const { id } = await snapshotOf(game);
  const moved = ['one', 'two', 'game'];
  await render(props, moved);
  assert.ok(
    await game.evaluate(
      (element) => element === probe.elements.at(-1)!.deref() && !element.nextElementSibling,
    ),
  );
  assert.equal((await snapshotOf(game)).id, id);
  const statuses = await page.evaluate(() => heard);
  assert.ok(statuses.includes('playing') && !statuses.includes('paused'), `It plays on: ${statuses}`);

  await render({ ...props, seed: 'second', theme: 'light' }, moved);
  assert.deepEqual([(await snapshotOf(game)).origin.seed, await themeOnShow()], ['second', 'light']);
  await render({}, moved);
  assert.equal((await snapshotOf(game)).origin.setup.seed, undefined);
  assert.ok(!(await page.evaluate(() => heard.includes('game-error'))));
}

/** Each copy of Dexie adds these as it loads. */
const DEXIE_LISTENERS = ['window pagehide', 'window pageshow', 'window x-storagemutated-1'];

/** Each of `allowed` excuses one item. */
const without = (items: string[], allowed: string[]): string[] =>
  allowed.reduce((left, item) => (left.includes(item) ? left.toSpliced(left.indexOf(item), 1) : left), items);

async function listenersOf(page: Page): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const found: string[] = [];
  for (const expression of ['window', 'document']) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
    found.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  await session.detach();
  return found;
}

/** The games that outlast collection. Timers and saves in flight may hold one for a moment. */
async function survivors(page: Page): Promise<string[]> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.requestGC();
    const tags = await page.evaluate(() =>
      probe.elements.flatMap((element) => element.deref()?.localName ?? []),
    );
    if (tags.length === 0 || Date.now() > deadline) return tags;
  }
}

/** `sharesLit` is false for the embed scripts, which each carry their own Lit and Dexie. */
export async function checkHost(
  t: TestContext,
  browser: Browser,
  url: string,
  sharesLit: boolean,
): Promise<void> {
  const { page, errors } = await open(t, browser, url);
  // Playwright adds listeners of its own on first use.
  await page.locator('body').evaluate(() => {});
  const listeners = await listenersOf(page);

  for (const tag of TAGS) {
    await t.test(`${tag} mounts, plays, moves, follows its props and unmounts`, async () => {
      try {
        await checkLifecycle(page, tag);
      } finally {
        await page.evaluate(() => show());
      }
      assert.deepEqual(errors.splice(0), []);
    });
  }

  await t.test('the typeface loads, and each logic game has one worker', async () => {
    const faces = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
    assert.ok(faces.includes('loaded') && !faces.includes('error'), String(faces));
    await page.waitForFunction(() =>
      probe.workers.every(({ asked, answered, errors }) => errors || asked === answered),
    );
    const workers = await page.evaluate(() =>
      probe.workers.map(({ answered, errors }) => answered > 1 && !errors),
    );
    assert.deepEqual(
      workers,
      LOGIC_GAMES.map(() => true),
    );
  });

  await t.test(sharesLit ? 'the page has one Lit' : 'no Lit shows on the page', async () => {
    const copies = await page.evaluate(() =>
      ['litElement', 'litHtml', 'reactiveElement'].map(
        (name) => Reflect.get(window, `${name}Versions`)?.length ?? 0,
      ),
    );
    assert.deepEqual(copies, Array(3).fill(Number(sharesLit)));
    if (sharesLit)
      assert.ok(
        await page.evaluate(
          (tags) => tags.every((tag) => customElements.get(tag)!.prototype instanceof HostLitElement!),
          TAGS,
        ),
      );
  });

  await t.test('no context, listener or element is left', async () => {
    const lost = await page.evaluate(() =>
      probe.contexts.map((context) => context.deref()?.isContextLost() ?? true),
    );
    assert.ok(lost.length >= TAGS.length && lost.every(Boolean), String(lost));
    const dexies = Array.from({ length: sharesLit ? 1 : TAGS.length }, () => DEXIE_LISTENERS);
    assert.deepEqual(without(await listenersOf(page), [...listeners, ...dexies.flat()]), []);
    // The browser remembers the last element under the mouse.
    await page.getByRole('button', { name: 'Elsewhere' }).click();
    assert.deepEqual(await survivors(page), []);
  });
}

/** The component of docs/embedding.md, which shows the score of a win. */
export async function checkExample(t: TestContext, browser: Browser, url: string): Promise<void> {
  const { page, errors } = await open(t, browser, url);
  const game = page.locator('zig-zag');
  await whenReady(game);
  assert.equal((await snapshotOf(game)).origin.setup.level, 2);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await win(game, mouse(page));
  await page.getByText(/^Stars: [1-3]$/).waitFor();
  assert.deepEqual(errors, []);
}
