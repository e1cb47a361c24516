// Slips of the thumb, at any point of random play. None may spend a heart, shot, hint or coin, or change a setting.
import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { rulesFor } from '../../src/core/game.ts';
import { below, pick } from '../../src/core/random.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { gameOf } from '../support/all-games.ts';
import { type Game, resumeInMenu, snapshotOf, statusOf } from '../support/game.ts';
import { tap, waitOutDoubleTap } from '../support/gestures.ts';
import { centreOf, doubleTap, swipe } from '../support/slips.ts';
import { returnToPlay } from './legal-move.ts';
import type { GamePage } from './page.ts';

const button = ({ game }: GamePage, name: string | RegExp): Locator =>
  game.getByRole('button', { name }).last();

/** The second tap comes at once, in the transition, or when the next screen is there. */
const slipOn = ({ random, page }: GamePage, target: Locator): Promise<void> =>
  doubleTap(target, async () => {
    for (let frames = below(random, 4); frames > 0; frames--)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  });

async function openMenu(gamePage: GamePage): Promise<void> {
  await gamePage.game.evaluate((element: Game) => element.pause());
  await resumeInMenu(gamePage.game).waitFor();
}

const SLIPS: Record<string, (gamePage: GamePage) => Promise<unknown>> = {
  async 'double-tap Resume'(gamePage) {
    await openMenu(gamePage);
    await slipOn(gamePage, resumeInMenu(gamePage.game));
  },
  async 'double-tap into a dialog and out of it'(gamePage) {
    await openMenu(gamePage);
    await slipOn(gamePage, button(gamePage, pick(gamePage.random, ['Settings', 'How to play'])));
    await slipOn(gamePage, button(gamePage, 'Close'));
  },
  async 'double-tap Restart'(gamePage) {
    await openMenu(gamePage);
    await slipOn(gamePage, button(gamePage, /^(Restart|New game)/));
    const question = gamePage.game.locator('.question button');
    if (await question.count()) await slipOn(gamePage, question.nth(below(gamePage.random, 2)));
  },
  async 'touch the HUD'({ game, hands, random }) {
    const parts = await game.locator('.stats > *, .label').filter({ visible: true }).all();
    await tap(hands[0], await centreOf(pick(random, parts)));
  },
  async 'scroll from a control'(gamePage) {
    const { game, page, random } = gamePage;
    await openMenu(gamePage);
    await button(gamePage, 'Settings').tap();
    await button(gamePage, 'Close').tap({ trial: true });
    const at = await centreOf(pick(random, await game.locator('.panel input').all()));
    await swipe(page, at, { x: below(random, 11) - 5, y: at.y > 160 ? -70 : 70 });
  },
  async 'go Back from a dialog'(gamePage) {
    const { game, page } = gamePage;
    await openMenu(gamePage);
    await button(gamePage, 'How to play').tap();
    await game.locator('.help').waitFor();
    await page.evaluate(() => history.back());
    await game.locator('.help').waitFor({ state: 'detached' });
  },
};

export const SLIP_NAMES = Object.keys(SLIPS);

async function spendingOf({ game, page, tag }: GamePage) {
  const { definition, movesAreFree } = gameOf(tag);
  const run = resumeSnapshot(definition, await snapshotOf(game));
  const { moves, assists, metrics } = run.report();
  const spent = { moves: movesAreFree ? 0 : moves, assists, mistakes: metrics.mistakes ?? 0 };
  // Coins are spent only in answer to `game-assist`.
  return { id: run.data.id, spent, page: await page.evaluate('({ settings: gameConfig, assistsAsked })') };
}

export async function slip(gamePage: GamePage, name: string): Promise<void> {
  await returnToPlay(gamePage);
  // A run that is about to end would take its menu away. A new one is safe for a few seconds.
  const { setup } = (await snapshotOf(gamePage.game)).origin;
  if (rulesFor(gameOf(gamePage.tag).definition, setup).tick)
    await gamePage.game.evaluate((element: Game) => (element.restart(), element.ready));
  await waitOutDoubleTap(gamePage.page);
  const before = await spendingOf(gamePage);
  await SLIPS[name](gamePage);
  const after = await spendingOf(gamePage);
  assert.notEqual(await statusOf(gamePage.game), 'error');
  assert.deepEqual(after.page, before.page);
  assert.deepEqual(
    after.spent,
    after.id === before.id ? before.spent : { moves: 0, assists: 0, mistakes: 0 },
  );
}
