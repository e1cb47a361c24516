// What the three logic games share, on the production build.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import { boardStateOf, centreOf } from '../support/board.ts';
import { launch, PHONE } from '../support/browser.ts';
import { playerOf, start, statusOf, whenReady } from '../support/game.ts';
import { finger, mouse, tap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';

const browser = await launch();
const cdn = await serve({ cors: true });
const blog = await serve();
const noWorkers = await serve({ csp: "worker-src 'none'" });
after(() => Promise.all([browser.close(), cdn.stop(), blog.stop(), noWorkers.stop()]));

async function open(t, tag, attributes, site = blog) {
  const context = await browser.newContext({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 360px; height: 600px }`;
  const host = await openHost(context, site, { tag, from: cdn, attributes, css });
  await start(host.game);
  return { ...host, button: (name) => host.game.getByRole('button', { name }).last() };
}

const cellSize = async (game) => (await centreOf(game, 1)).x - (await centreOf(game, 0)).x;

for (const tag of ['arrow-escape', 'zig-zag', 'number-link']) {
  test(`<${tag}>`, async (t) => {
    const { page, game, errors, button } = await open(t, tag, 'level="4"');
    const player = await playerOf(tag);

    await t.test('deals in a worker, from another origin', () => assert.equal(page.workers().length, 1));

    await t.test('is won by touch, and goes on to the next level', async () => {
      await player.win(game, await finger(page));
      await game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
      await button('Next level').tap();
      await whenReady(game);
      assert.equal(await game.evaluate((element) => element.level), 5);
    });

    await t.test('keeps undo and redo through a reload', async () => {
      await player.move(game, mouse(page));
      const { marks } = await boardStateOf(game);
      await page.keyboard.press('z');
      assert.notDeepEqual((await boardStateOf(game)).marks, marks);
      await page.reload();
      await whenReady(game);
      await game.evaluate((element) => Object.assign(element, { level: undefined }).ready);
      assert.equal(await game.evaluate((element) => element.redo()), true);
      assert.deepEqual((await boardStateOf(game)).marks, marks);
    });

    await t.test('gives no hint that the page refuses, and is finished by hints alone', async () => {
      const heard = await game.evaluate(async (element) => {
        const heard = { hints: [], end: undefined, refusedAt: -1 };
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
        [heard.end.outcome, heard.end.stars, heard.end.assists],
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
    await game.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().forEach((motion) => motion.finish()));
    const { violations } = await new AxeBuilder({ page }).include('number-link').analyze();
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  };
  await (await playerOf('number-link')).win(game, mouse(page));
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
  await game.evaluate((element) => (element.restart(), element.ready));
  assert.deepEqual((await boardStateOf(game)).puzzle, puzzle);

  await button('Levels').tap();
  await button('Your own board').tap();
  for (const [text, cause] of [
    ['A.A\nB.\nC.C', /Line 2/],
    ['AB\nBA', /no solution/],
  ]) {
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
  assert.deepEqual((await boardStateOf(game)).puzzle.pairs, [
    [0, 2],
    [3, 5],
  ]);
});

test('a large board zooms by tap, pinch, wheel and keys, and none of them fires an arrow', async (t) => {
  const { page, game } = await open(t, 'arrow-escape', 'mode="easy" size="30" seed="zoom" storage="off"');
  const whole = await cellSize(game);
  const touch = await page.context().newCDPSession(page);
  const spread = (type, ...xs) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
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
    assert.ok((await cellSize(game)) > 1.5 * whole, way);
    await page.keyboard.press('0');
    assert.equal(await cellSize(game), whole);
  }
  assert.equal((await boardStateOf(game)).moves, 0);
});

test('where a policy forbids workers, the board is dealt on the main thread', async (t) => {
  const { page, game } = await open(t, 'zig-zag', 'storage="off"', noWorkers);
  assert.deepEqual([await statusOf(game), page.workers().length], ['playing', 0]);
});
