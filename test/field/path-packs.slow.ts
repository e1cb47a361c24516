// A level of each pack of both path games, won in each way of playing, on the production build.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { cursorMoveOf } from '../../src/board/controls/cursor-keys.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { columnOf, rowOf } from '../../src/logic/grid.ts';
import type { Shape } from '../../src/logic/shape.ts';
import { boardStateOf } from '../support/board.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { type Game, snapshotOf, start, whenReady } from '../support/game.ts';
import { finger } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { draw } from '../support/logic-bots.ts';
import { serve } from '../support/server.ts';

const LEVEL = 6;
const KEYS = [...'WASDQE'].map((letter) => `Key${letter}`);

const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

const GAMES = [
  {
    tag: 'number-link',
    packs: numberLink.packs,
    pathsOf: (puzzle: Shape) => numberLink.findSolution(puzzle as never)!,
  },
  {
    tag: 'zig-zag',
    packs: zigZag.packs,
    pathsOf: (puzzle: Shape) => [zigZag.findSolution(puzzle as never)!],
  },
];

async function byKeys({ page, game }: Host, puzzle: Shape, paths: number[][]): Promise<void> {
  const { keyboard } = page;
  let cursor = 0;
  while (puzzle.holes?.includes(cursor)) cursor++;
  await game.locator('canvas').tap({ position: { x: 2, y: 100 } });
  // The first key only shows the cursor.
  await keyboard.press('Space');
  for (const cells of paths) {
    const across = columnOf(puzzle, cells[0]) - columnOf(puzzle, cursor);
    const down = rowOf(puzzle, cells[0]) - rowOf(puzzle, cursor);
    for (let i = 0; i < Math.abs(across); i++) await keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let i = 0; i < Math.abs(down); i++) await keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
    await keyboard.press('Space');
    for (const [index, cell] of cells.slice(1).entries())
      await keyboard.press(KEYS.find((code) => cursorMoveOf(puzzle, code)?.(cells[index]) === cell)!);
    cursor = cells.at(-1)!;
  }
}

const WAYS: Record<string, typeof byKeys> = {
  async 'by touch'({ page, game }, _puzzle, paths) {
    const hand = await finger(page);
    for (const cells of paths) await draw(game, hand, cells);
  },
  'by keys': byKeys,
  async 'through the labelled grid'({ game }, _puzzle, paths) {
    for (const cell of paths.flat()) await game.locator('[role=gridcell]').nth(cell).dispatchEvent('click');
  },
};

for (const { tag, packs, pathsOf } of GAMES)
  for (const pack of packs.slice(1))
    test(`<${tag} mode="${pack}">`, async (t) => {
      const context = await browser.newContext(SMALL_PHONE);
      t.after(() => context.close());
      const css = `body { margin: 0 } ${tag} { width: 320px; height: 480px }`;
      const host = await openHost(context, site, { tag, attributes: `mode="${pack}" level="${LEVEL}"`, css });
      const { game, errors, requests } = host;
      const puzzle: Shape = (await boardStateOf(game)).puzzle;
      const paths = pathsOf(puzzle);

      await t.test('has its own look, and no other, by the time it is ready', () => {
        const loaded = packs.filter((id) => requests.some((url) => url.includes(`/${tag}/${id}-`)));
        assert.deepEqual(loaded, [pack]);
      });

      for (const [way, play] of Object.entries(WAYS))
        await t.test(`is won ${way}`, async () => {
          await start(game);
          await play(host, puzzle, paths);
          const { solved, mistakes } = await boardStateOf(game);
          assert.deepEqual({ solved, mistakes }, { solved: true, mistakes: 0 });
          await game.evaluate((element: Game) => element.restart());
          await whenReady(game);
        });
      assert.deepEqual(errors, []);
    });

test("a run that is restored in another mode's element has its pack's look and art before it is ready", async (t) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  const source = await openHost(context, site, { tag: 'zig-zag', attributes: 'mode="hexes" level="1"' });
  const snapshot = await snapshotOf(source.game);
  const { game, requests, errors } = await openHost(context, site, {
    tag: 'zig-zag',
    attributes: 'level="3"',
  });
  await game.evaluate((element: Game, run) => element.restore(run), snapshot);
  assert.equal(requests.filter((url) => /\/(hexes|shape-art)-/.test(url)).length, 2);
  await start(game);
  await game.getByText('Each cell has six sides to leave by.').waitFor();
  assert.deepEqual(errors, []);
});

test('a plain board loads the art of no other shape', async (t) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  const { requests } = await openHost(context, site, { tag: 'number-link' });
  assert.deepEqual(
    requests.filter((url) => /shape-art|lessons/.test(url)),
    [],
  );
});
