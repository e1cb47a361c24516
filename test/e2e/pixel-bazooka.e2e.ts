import assert from 'node:assert/strict';
import { after, describe, test, type TestContext } from 'node:test';
import type { Aim, State } from '../../src/games/pixel-bazooka/rules/state.ts';
import { launchBlind } from '../support/browser.ts';
import { type Game, inputsOf, start, statusOf } from '../support/game.ts';
import { drag, finger, mouse, tap } from '../support/gestures.ts';
import { type Host, openHost } from '../support/host.ts';
import { move, nextTurn, pullFor, calmAttributes } from '../games/pixel-bazooka/bot.ts';
import { serve } from '../support/server.ts';

const tag = 'pixel-bazooka';
const browser = await launchBlind();
const site = await serve();
after(() => Promise.all([browser.close(), site.stop()]));

/** The world fills the box, so a point of one is the same point of the other. */
async function openLevelOne(t: TestContext, settings = calmAttributes): Promise<Host> {
  const context = await browser.newContext({ viewport: { width: 320, height: 320 }, hasTouch: true });
  t.after(() => context.close());
  const css = `body { margin: 0 } ${tag} { width: 320px; height: 320px }`;
  const attributes = `level="1" storage="off" muted ${settings}`;
  const host = await openHost(context, site, { tag, attributes, css });
  await start(host.game);
  return host;
}

describe('Pixel Bazooka', { concurrency: true }, () => {
  test('a finger wins level 1', async (t) => {
    const { page, game, errors } = await openLevelOne(t);
    const hand = await finger(page);
    while (!(await nextTurn(game)).finale) await move(game, hand);
    await game.getByRole('dialog').getByText('Fortress down!').waitFor();
    assert.equal(await statusOf(game), 'won');
    assert.deepEqual(errors, []);
  });

  test('each way of aiming stands the player up, and can be called off or fired', async (t) => {
    const { page, game, errors } = await openLevelOne(t);
    const thumb = await finger(page);
    const pointer = mouse(page);
    const { keyboard } = page;
    // The shot clears the fort, and so changes nothing.
    const above = { x: 220, y: 112 };
    const lob: Aim = { angle: 369, power: 100 };
    const [grip, pulled] = await pullFor(game, lob);

    let seen = 0;
    const expect = async (...inputs: unknown[]): Promise<void> => {
      const fresh = (await inputsOf(game)).slice(seen).map(([, , input]) => input);
      seen += fresh.length;
      assert.deepEqual(fresh, inputs);
    };

    await drag(thumb, [grip, pulled, grip], 1);
    await expect('raise', 'lower');

    await pointer.move(above);
    await expect();
    await pointer.press(above);
    await expect('raise');
    await page.mouse.click(above.x, above.y, { button: 'right' });
    await pointer.release();
    await expect('lower');

    await keyboard.down('Space');
    await keyboard.press('Escape');
    await keyboard.up('Space');
    await expect('raise', 'lower');

    await tap(thumb, above);
    await game.getByRole('button', { name: 'Duck' }).tap();
    await expect('raise', 'lower');

    await tap(thumb, above);
    await game.getByRole('button', { name: 'Fire' }).tap();
    await expect('raise', lob);

    await nextTurn(game);
    await tap(pointer, above);
    await expect('raise', lob);

    await nextTurn(game);
    await keyboard.press('Space');
    await expect('raise', lob);
    assert.deepEqual(errors, []);
  });

  test('a shot let go early in the reload is plainly refused, and one let go late waits for it', async (t) => {
    const { page, game } = await openLevelOne(t, `settings='{"hearts":10,"reload":3}'`);
    const shots = async (): Promise<number> =>
      (await inputsOf(game)).filter(([, , input]) => typeof input === 'object').length;
    const refusal = game.locator('.refusal');
    await page.mouse.dblclick(220, 112);
    await refusal.getByText('Still reloading').waitFor();
    await refusal.waitFor({ state: 'detached' });
    assert.equal(await shots(), 1);

    await page.mouse.click(220, 112);
    await game.evaluate(async (element: Game) => {
      while ((element.snapshot().state as State).player.reload > 30) await new Promise(requestAnimationFrame);
      element.shadowRoot!.querySelector<HTMLElement>('[aria-keyshortcuts=Space]')!.click();
    });
    while ((await shots()) < 3) assert.equal(await refusal.count(), 0);
  });
});
