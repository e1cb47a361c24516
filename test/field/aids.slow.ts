// Hints, crosses, checkpoints and the check, by touch and mouse on the production build.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { CROSS, LINE, OPEN } from '../../src/logic/marks.ts';
import { boardStateOf, centreOf } from '../support/board.ts';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { start, whenReady } from '../support/game.ts';
import { finger, tap, waitOutDoubleTap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { draw } from '../support/logic-bots.ts';
import { serve } from '../support/server.ts';

const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

test('the aids work on the smallest phone, and a reload loses none of them', async (t) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  const css = 'body { margin: 0 } zig-zag { width: 320px; height: 480px }';
  const attributes = 'mode="hard" size="6" seed="s1"';
  const { page, game, errors } = await openHost(context, site, { tag: 'zig-zag', attributes, css });
  const hand = await finger(page);
  const caption = (text: string) => game.locator('.caption', { hasText: text }).waitFor();
  async function use(name: string): Promise<void> {
    await waitOutDoubleTap(page);
    await game.getByRole('button', { name: new RegExp(`^${name}( \\d)?$`) }).tap();
  }
  async function between(a: number, b: number) {
    const [from, to] = [await centreOf(game, a), await centreOf(game, b)];
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }
  await start(game);

  await use('Hint');
  await caption('stop 4 to stop 6');
  await draw(game, hand, [0, 1]);
  await use('More');
  await use('Checkpoint');
  for (const tool of await game.locator('.tool .round').all()) {
    const { x, width } = (await tool.boundingBox())!;
    assert.ok(x >= 0 && x + width <= 320, 'a tool is cut off');
    assert.equal(await tool.evaluate(({ offsetWidth }: HTMLElement) => offsetWidth), 44);
  }
  await draw(game, hand, [20, 21]);
  await use('No line');
  await tap(hand, await between(14, 15));
  const { x, y } = await between(26, 27);
  await page.mouse.click(x, y, { button: 'right' });
  const marked = async () =>
    boardStateOf(game).then(({ marks }) => [0, 40, 28, 52].map((edge) => marks[edge]));
  assert.deepEqual(await marked(), [LINE, LINE, CROSS, CROSS]);

  await use('Pause');
  await page.reload();
  await whenReady(game);
  await start(game);
  await caption('stop 4 to stop 6');
  await use('More');
  await use('Return');
  assert.deepEqual(await marked(), [LINE, OPEN, OPEN, OPEN]);
  await use('Check');
  await use('Check it');
  await caption('All right so far');
  const { hints, mistakes } = await boardStateOf(game);
  assert.deepEqual([hints, mistakes, errors], [2, 1, []]);

  await use('Settings');
  assert.equal(await game.locator('.stats dt', { hasText: 'Time' }).count(), 1);
  await game.getByLabel('Show the clock').tap();
  await game.locator('.stats dt', { hasText: 'Time' }).waitFor({ state: 'detached' });
});
