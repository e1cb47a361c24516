// A thumb that slips on a logic game's board, zoomed in or not.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import { findHeads } from '../games/arrow-escape/bot.ts';
import { ALL_GAMES, gameOf } from '../support/all-games.ts';
import { boardStateOf, cellSizeOf, centreOf } from '../support/board.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { start } from '../support/game.ts';
import { drag, finger, tap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { doubleTap, doubleTapAt } from '../support/slips.ts';
import { embedOf, movesOf } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

async function open(t: TestContext, tag: string, attributes: string) {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  const options = embedOf({ ...gameOf(tag), calmAttributes: '' }, `storage="off" muted ${attributes}`);
  const host = await openHost(context, site, options);
  await start(host.game);
  await host.page.waitForLoadState('networkidle');
  return host;
}

const fieldOf = async (game: Locator) => (await game.locator('[part=field]').boundingBox())!;

for (const { tag, corridor } of ALL_GAMES.filter(({ hint }) => hint)) {
  test(`<${tag}>`, async (t) => {
    const { page, game, errors } = await open(t, tag, 'mode="easy" size="10" seed="thumb"');
    const hand = await finger(page);
    await game.focus();
    await page.keyboard.type('+++++');
    const cellSize = await cellSizeOf(game);
    const field = await fieldOf(game);
    const [top, bottom] = [field.y, field.y + field.height];

    await t.test('zoomed in, the cells under the top bar and the caption take no touch', async () => {
      const corner = await centreOf(game, 0);
      assert.ok(corner.y < top);
      // The gaps between the figures lie bare over the canvas.
      for (const y of [top - 4, bottom + 20])
        for (const x of [70, 115, 160, 205, 250]) {
          await tap(hand, { x, y });
          await drag(
            hand,
            [
              { x, y },
              { x: x + cellSize, y },
            ],
            2,
          );
        }
      assert.deepEqual([await movesOf(game), await centreOf(game, 0)], [[], corner]);
    });

    if (corridor) {
      await t.test('a stroke that leaves the field draws on no cell beyond it', async () => {
        for (const x of [100, 160, 220])
          await drag(hand, [
            { x, y: top + 80 },
            { x, y: 1 },
          ]);
        const { marks, puzzle } = await boardStateOf(game);
        // An edge leads right or down from cell `edge >> 1`.
        const highest = marks.findIndex(Boolean) >> 1;
        assert.ok(highest >= puzzle.width);
        assert.ok((await centreOf(game, highest)).y + cellSize / 2 >= top - 1);
      });
    }

    await t.test('a double tap on Hint shows one, and does not play it', async () => {
      const before = await movesOf(game);
      await doubleTap(game.getByRole('button', { name: 'Hint' }), () =>
        game.locator('.tool[aria-pressed=true]').waitFor(),
      );
      const { hint } = await boardStateOf(game);
      assert.deepEqual(await movesOf(game), [...before, { hint: hint!.move }]);
    });
    assert.deepEqual(errors, []);
  });
}

test('a double tap on a blocked arrow costs one heart', async (t) => {
  const { page, game } = await open(t, 'arrow-escape', 'level="4"');
  await doubleTapAt(page, await centreOf(game, (await findHeads(game)).blocked[0]));
  assert.equal((await boardStateOf(game)).mistakes, 1);
});

/** Two arrows point right from near the left edge. The lower one is blocked at the far side. */
const ROWS: Record<number, string> = { 10: '.....>*', 20: '.....>*'.padEnd(28, '.') + '>*' };
const LARGE_BOARD = Array.from({ length: 30 }, (_, row) => (ROWS[row] ?? '').padEnd(30, '.')).join('\n');

test('on 30×30, a double tap only zooms, and an arrow is sent only once its lane has been shown', async (t) => {
  const { page, game } = await open(t, 'arrow-escape', `puzzle="${LARGE_BOARD}"`);
  const whole = await cellSizeOf(game);

  for (const [head, blocked] of [
    [10 * 30 + 6, false],
    [20 * 30 + 6, true],
  ] as const) {
    const tapTwice = async () => doubleTapAt(page, await centreOf(game, head));
    const before = await movesOf(game);
    await tapTwice();
    assert.ok((await cellSizeOf(game)) > 2 * whole);
    await tapTwice();
    await game.locator('.caption').getByText('If its lane is clear, tap it again').waitFor();
    assert.deepEqual(await movesOf(game), before);
    await tapTwice();
    assert.equal((await movesOf(game)).length, before.length + 1);
    assert.equal((await boardStateOf(game)).mistakes, Number(blocked));
    await page.keyboard.press('0');
    await cellSizeOf(game);
  }
});
