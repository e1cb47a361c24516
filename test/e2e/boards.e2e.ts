// What the three logic games share, on the production build.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import type { BrowserContextOptions } from 'playwright-core';
import type { BoardElement } from '../../src/board/board-element.ts';
import type { Details } from '../../src/element/events.ts';
import type { Puzzle } from '../../src/games/number-link/puzzle/types.ts';
import type { Grid } from '../../src/logic/grid.ts';
import { boardStateOf, cellSizeOf, centreOf } from '../support/board.ts';
import type { Bot } from '../support/bot.ts';
import { launchBlind, PHONE } from '../support/browser.ts';
import { playerOf, start, statusOf, whenReady } from '../support/game.ts';
import { finger, fingers, mouse, tap, type TouchType } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { draw } from '../support/logic-bots.ts';
import { serve } from '../support/server.ts';

type Board = BoardElement<Grid>;

const solverOf = (tag: string) => playerOf(tag) as Promise<Required<Bot>>;

const browser = await launchBlind();
const cdn = await serve({ cors: true });
const blog = await serve();
after(() => Promise.all([browser.close(), cdn.stop(), blog.stop()]));

// A small, still screen spares a software renderer most of its frames.
const SCREEN = {
  ...PHONE,
  viewport: { width: 320, height: 480 },
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
} satisfies BrowserContextOptions;

async function open(t: TestContext, tag: string, attributes: string, site = blog) {
  const context = await browser.newContext(SCREEN);
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 320px; height: 480px }`;
  const host = await openHost(context, site, { tag, from: cdn, attributes, css });
  await start(host.game);
  return { ...host, button: (name: string | RegExp) => host.game.getByRole('button', { name }).last() };
}

for (const tag of ['arrow-escape', 'zig-zag', 'number-link']) {
  test(`<${tag}>`, async (t) => {
    const { page, game, errors, button } = await open(t, tag, 'level="4"');
    const player = await solverOf(tag);

    await t.test('deals in a worker, from another origin', () => assert.equal(page.workers().length, 1));

    await t.test('is won by touch, and goes on to the next level', async () => {
      await player.win(game, await finger(page));
      await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
      await button('Next level').tap();
      await whenReady(game);
      assert.equal(await game.evaluate((element: Board) => element.level), 5);
    });

    await t.test('keeps undo and redo through a reload', async () => {
      await player.move(game, mouse(page));
      const { marks } = await boardStateOf(game);
      await page.keyboard.press('z');
      assert.notDeepEqual((await boardStateOf(game)).marks, marks);
      await page.reload();
      await whenReady(game);
      await game.evaluate((element: Board) => Object.assign(element, { level: undefined }).ready);
      assert.equal(await game.evaluate((element: Board) => element.redo()), true);
      assert.deepEqual((await boardStateOf(game)).marks, marks);
    });

    await t.test('gives no hint that the page refuses, and is finished by hints alone', async () => {
      const heard = await game.evaluate(async (element: Board) => {
        const heard = {
          hints: [] as string[],
          end: undefined as Details['game-end'] | undefined,
          refusedAt: -1,
        };
        element.addEventListener('game-hint', ({ detail }) => heard.hints.push(detail.sentence));
        element.addEventListener('game-end', ({ detail }) => (heard.end = detail));
        element.addEventListener('game-assist', (event) => event.preventDefault(), { once: true });
        await element.hint();
        heard.refusedAt = heard.hints.length;
        for (let press = 0; press < 400 && !heard.end; press++) await element.hint();
        return heard;
      });
      assert.equal(heard.refusedAt, 0);
      assert.deepEqual(
        [heard.end?.outcome, heard.end?.stars, heard.end?.assists],
        ['won', 2, heard.hints.length],
      );
      for (const sentence of heard.hints) assert.match(sentence, /^[A-Z].+\.$/);
    });

    assert.deepEqual(errors, []);
  });
}

test('the level picker, free play and the paste box', async (t) => {
  const { page, game, button } = await open(
    t,
    'number-link',
    'level="1" share-url="https://example.com/#/number-link"',
  );
  const assertAccessible = async () => {
    await game.evaluate(({ shadowRoot }) => shadowRoot!.getAnimations().forEach((motion) => motion.finish()));
    const { violations } = await new AxeBuilder({ page }).include('number-link').analyze();
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  };
  await (await solverOf('number-link')).win(game, mouse(page));
  await button('Next level').tap();
  await button('Levels').tap();
  await button('Level 1, 3 of 3 stars').waitFor();
  assert.equal(await button('Level 3, locked').isDisabled(), true);
  await assertAccessible();

  await button('Free play').tap();
  await game.getByRole('radio', { name: 'Hard' }).check();
  await game.getByRole('slider').fill('6');
  await button(/^\s*Play\s*$/).tap();
  await whenReady(game);
  const { puzzle } = await boardStateOf(game);
  assert.equal(puzzle.width, 6);
  await game.evaluate((element: Board) => (element.restart(), element.ready));
  assert.deepEqual((await boardStateOf(game)).puzzle, puzzle);

  await button('Levels').tap();
  await button('Your own board').tap();
  for (const [text, cause] of [
    ['A.A\nB.\nC.C', /Line 2/],
    ['AB\nBA', /no solution/],
  ] as const) {
    await game.getByRole('textbox').fill(text);
    await button(/^\s*Play\s*$/).tap();
    await game.getByText(cause).waitFor();
    assert.equal(await game.getByRole('textbox').inputValue(), text);
  }
  await game.getByRole('textbox').fill('A.A\r\nB.B\r\n');
  await button('Copy link').tap();
  await game.getByText('The link is copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(blog.url + new URL(link).hash);
  await whenReady(game);
  assert.deepEqual(((await boardStateOf(game)).puzzle as Puzzle).pairs, [
    [0, 2],
    [3, 5],
  ]);
});

test('where the clipboard is out of reach, the paste box says what to do', async (t) => {
  const { page, game, button } = await open(t, 'zig-zag', 'level="1" storage="off"');
  // As on plain HTTP.
  await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button('Levels').tap();
  await button('Your own board').tap();
  await game.getByRole('textbox').fill('1 .\n2 .');
  await button('Copy').tap();
  assert.equal(await game.getByLabel('What to copy').inputValue(), '2x2\n1 .\n2 .');
});

test('a large board zooms by tap, pinch, wheel and keys, and none of them fires an arrow', async (t) => {
  const { page, game } = await open(t, 'arrow-escape', 'mode="easy" size="30" seed="zoom" storage="off"');
  const whole = await cellSizeOf(game);
  const touch = await fingers(page);
  const spread = (type: TouchType, ...xs: number[]) => touch(type, ...xs.map((x) => ({ x, y: 250 })));
  const ways = {
    tap: async () => tap(await finger(page), await centreOf(game, 465)),
    async pinch() {
      await spread('touchStart', 150, 210);
      await spread('touchMove', 110, 250);
      await spread('touchEnd');
    },
    async wheel() {
      await page.mouse.move(180, 250);
      await page.mouse.wheel(0, -300);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    keys: () => page.keyboard.type('++'),
  };
  for (const [way, zoomIn] of Object.entries(ways)) {
    await zoomIn();
    assert.ok((await cellSizeOf(game)) > 1.5 * whole, way);
    await page.keyboard.press('0');
    assert.equal(await cellSizeOf(game), whole);
  }
  assert.equal((await boardStateOf(game)).moves, 0);
});

test('a pair is joined by keys, by taps and by a screen reader', async (t) => {
  const board = ['A....A', 'B....B', 'C....C', 'D....D', '......'].join('\n');
  const { page, game, errors } = await open(t, 'number-link', `puzzle="${board}" storage="off"`);
  const cell = (row: number, column: number, label = '') =>
    game.getByRole('gridcell', { name: `Row ${row}, column ${column}:${label}` });
  const hand = await finger(page);

  await game.focus();
  for (const key of ['Space', 'Space', ...Array(5).fill('ArrowRight')]) await page.keyboard.press(key);
  await game.getByText('1 of 4 pairs joined').waitFor();
  for (const end of [6, 11]) await tap(hand, await centreOf(game, end));
  for (const column of [1, 6]) await cell(3, column).dispatchEvent('click');
  await cell(3, 3, ' path 3, joined').waitFor();

  await draw(game, hand, [18, 23]);
  await game.getByText('Fill the 6 marked ones').waitFor();
  await cell(5, 6, ' empty, must be filled').waitFor();
  assert.deepEqual(errors, []);
});

const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

for (const [csp, workers] of [
  ["worker-src 'none'", 0],
  [TRUSTED_TYPES, 0],
  [`${TRUSTED_TYPES} pocket-arcade`, 1],
] as const) {
  test(`under ${csp}, the board is dealt ${workers ? 'in a worker' : 'on the main thread'}`, async (t) => {
    const site = await serve({ csp });
    t.after(() => site.stop());
    const { page, game } = await open(t, 'zig-zag', 'storage="off"', site);
    assert.deepEqual([await statusOf(game), page.workers().length], ['playing', workers]);
  });
}
