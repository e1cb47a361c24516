// Arrow Escape's packs, on the production build.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import { arrowEscape } from '../../src/games/arrow-escape/puzzle/kit.ts';
import { packs } from '../../src/games/arrow-escape/rules/packs.ts';
import { boardStateOf, centreOf } from '../support/board.ts';
import { launchBlind, PHONE } from '../support/browser.ts';
import { start, whenReady } from '../support/game.ts';
import { finger, tap, waitOutDoubleTap } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';

const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

async function open(t: TestContext, attributes: string, viewport = PHONE.viewport): Promise<Host> {
  const context = await browser.newContext({ ...PHONE, viewport, reducedMotion: 'reduce' });
  t.after(() => context.close());
  const css = 'body { margin: 0 } arrow-escape { width: 100vw; height: 100vh }';
  const host = await openHost(context, site, { tag: 'arrow-escape', attributes, css });
  await start(host.game);
  return host;
}

/** Each sends the arrows on `cells` in turn. */
const WAYS: Record<string, (host: Host, cells: number[], width: number) => Promise<void>> = {
  async touch({ page, game }, cells) {
    const hand = await finger(page);
    for (const cell of cells) await tap(hand, await centreOf(game, cell));
  },
  async keys({ page, game }, cells, width) {
    await game.focus();
    // The first key only shows the cursor.
    await page.keyboard.press('Space');
    let at = 0;
    for (const cell of cells) {
      for (; at % width < cell % width; at++) await page.keyboard.press('ArrowRight');
      for (; at % width > cell % width; at--) await page.keyboard.press('ArrowLeft');
      for (; at < cell; at += width) await page.keyboard.press('ArrowDown');
      for (; at > cell; at -= width) await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Enter');
    }
  },
  async 'the labelled grid'({ game }, cells) {
    for (const cell of cells) {
      // The labels follow a move with the next frame.
      const isFree = game.getByLabel(/head of arrow \d+, pointing \w+ to the edge/);
      await game.getByRole('gridcell').nth(cell).and(isFree).dispatchEvent('click');
    }
  },
};

for (const pack of Object.keys(packs)) {
  for (const [index, [way, play]] of Object.entries(WAYS).entries())
    test(`a level of ${pack} is won by ${way}`, async (t) => {
      const level = [40, 15, 25][index];
      const host = await open(t, `mode="${pack}" level="${level}"`);
      const puzzle = arrowEscape.generate({ pack, level });
      assert.deepEqual((await boardStateOf(host.game)).puzzle, puzzle);
      const heads = arrowEscape.findSolution(puzzle)!.map((arrow) => puzzle.arrows[arrow].at(-1)!);
      await play(host, heads, puzzle.width);
      await host.game.getByRole('img', { name: '3 of 3 stars' }).waitFor();
      assert.deepEqual(host.errors, []);
    });
}

test('the largest level takes a tap with no zoom, on a narrow phone', async (t) => {
  const host = await open(t, 'mode="locks" level="150"', { width: 320, height: 568 });
  const puzzle = arrowEscape.generate({ pack: 'locks', level: 150 });
  const [first] = arrowEscape.findSolution(puzzle)!;
  await WAYS.touch(host, [puzzle.arrows[first][0]], puzzle.width);
  assert.equal((await boardStateOf(host.game)).marks[first], 1);
});

test('a stranded board offers to undo the switch, after a reload too', async (t) => {
  const host = await open(t, 'mode="switches" level="1"');
  const { page, game, errors } = host;
  await WAYS.touch(host, [13, 22], 5);
  const offer = game.getByRole('button', { name: 'Undo the switch' });
  await offer.waitFor();
  await page.reload();
  await whenReady(game);
  await start(game);
  await offer.tap();
  assert.deepEqual([(await boardStateOf(game)).marks, errors], [[0, 0, 0], []]);
});

test('a check finds a wrong switch, and a checkpoint leads back from it at no cost in hearts', async (t) => {
  const host = await open(t, 'mode="switches" level="1"');
  const { page, game } = host;
  async function use(...names: string[]): Promise<void> {
    for (const name of names) {
      await waitOutDoubleTap(page);
      await game.getByRole('button', { name: new RegExp(`^${name}( \\d)?$`) }).tap();
    }
  }
  await use('More', 'Checkpoint');
  await WAYS.touch(host, [13], 5);
  await use('Check', 'Check it');
  await game.locator('.caption', { hasText: 'Something here is wrong.' }).waitFor();
  await use('Return');
  const { marks, hints, mistakes } = await boardStateOf(game);
  assert.deepEqual([marks, hints, mistakes], [[0, 0, 0], 1, 0]);
});

test('a plain level loads no art for pieces, and a pasted board with a mirror does', async (t) => {
  const loadsPieces = async (attributes: string) =>
    (await open(t, attributes)).requests.some((url) => url.includes('piece-ui'));
  assert.deepEqual([await loadsPieces('level="4"'), await loadsPieces('puzzle="> * /"')], [false, true]);
});
