// The logic games' studio, on the production build.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { AxeBuilder } from '@axe-core/playwright';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { boardStateOf } from '../support/board.ts';
import { launchBlind, PHONE } from '../support/browser.ts';
import { start, whenReady } from '../support/game.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { swipe } from '../support/slips.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

const LOOSE = '1 . .\n. . .\n. . 2';

test('a pasted board is warned of, found again, made unique, redrawn, shared and played', async () => {
  const context = await browser.newContext({
    ...PHONE,
    viewport: { width: 320, height: 480 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const css = 'body { margin: 0 } zig-zag { width: 320px; height: 480px }';
  const { page, game, errors, requests } = await openHost(context, site, {
    tag: 'zig-zag',
    attributes: 'level="1"',
    css,
  });
  const press = (name: string | RegExp) => game.getByRole('button', { name }).last().tap();
  await start(game);
  await press('Levels');
  await press('Your own board');
  assert.deepEqual(
    requests.filter((url) => /\/(open|pasted)\W/.test(url)),
    [],
  );
  await game.getByRole('textbox').fill(LOOSE);
  await press(/^\s*Play\s*$/);
  await game.getByText('This board has several solutions').waitFor();
  await press('Play anyway');
  await game.getByRole('textbox').waitFor({ state: 'detached' });

  await page.reload();
  await whenReady(game);
  await start(game);
  await press('Levels');
  await press(/^Studio/);
  await game.getByText('Several solutions').waitFor();
  assert.equal(await game.locator('.differing').getAttribute('d').then(Boolean), true);
  const { violations } = await new AxeBuilder({ page }).include('zig-zag').analyze();
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
  await press('Make it unique');
  await press('Apply');
  await game.getByText('One solution: ').waitFor();

  await press('Undo');
  await press('Wall');
  const box = (await game.locator('.drawing .cells').boundingBox())!;
  const x = box.x + box.width / 3;
  await swipe(page, { x, y: box.y + 4 }, { x: 0, y: box.height * 0.6 });
  await game.getByText('One solution: ').waitFor();
  const drawn = {
    ...zigZag.parse(LOOSE),
    walls: [
      [0, 1],
      [3, 4],
    ] as [number, number][],
  };

  await press('Share');
  await press('Copy HTML');
  await game.getByText('The HTML is copied').waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<zig-zag puzzle="${zigZag.format(drawn)}"></zig-zag>`,
  );
  const download = page.waitForEvent('download');
  await press('Save picture');
  assert.equal((await download).suggestedFilename(), 'Board 1.svg');
  await page.keyboard.press('Escape');
  await press(/^Play$/);
  await game.locator('.studio').waitFor({ state: 'detached' });
  await whenReady(game);
  assert.deepEqual((await boardStateOf(game)).puzzle, drawn);
  assert.deepEqual(errors, []);
});
