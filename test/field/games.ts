// What the field tests do to any game.
import assert from 'node:assert/strict';
import { describe, test, type TestContext } from 'node:test';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import type { Setup } from '../../src/core/game.ts';
import { gameHash } from '../../src/hub/route.ts';
import { goToAddress } from '../support/address.ts';
import { ALL_GAMES, GAMES_AND_EXPANSIONS, nameOf, rulesOf, type TestedGame } from '../support/all-games.ts';
import { HOLD_TIME, showFrames } from '../support/frames.ts';
import { type Game, inputsOf } from '../support/game.ts';
import { finger, type Hand } from '../support/gestures.ts';

/** Opening a page is slow, so each game has one for several scenarios. They run side by side, as much of play is waiting. */
export function forEachGame(
  title: string,
  run: (t: TestContext, subject: TestedGame) => Promise<void>,
  subjects = ALL_GAMES,
): void {
  describe(title, { concurrency: true }, () => {
    for (const subject of subjects) test(nameOf(subject), { concurrency: 1 }, (t) => run(t, subject));
  });
}

/** For scenarios that depend on a mode's controls or view. `subject.mode` tells an expansion, which can skip the others. */
export const forEachGameAndExpansion: typeof forEachGame = (title, run) =>
  forEachGame(title, run, GAMES_AND_EXPANSIONS);

/** A page on which one game fills the smallest phone. */
export const embedOf = ({ tag, calmAttributes }: TestedGame, attributes = '', css = '') => ({
  tag,
  attributes: `${calmAttributes} ${attributes}`,
  css: `body { margin: 0 } ${tag} { width: 320px; height: 480px } ${css}`,
});

/** What the player has done in the run on show, without the times. */
export const movesOf = async (game: Locator): Promise<unknown[]> =>
  (await inputsOf(game)).map(([, , input]) => input);

export const runOf = async (game: Locator): Promise<{ id: string; moves: unknown[] }> => ({
  id: await game.evaluate((element: Game) => element.snapshot().id),
  moves: await movesOf(game),
});

export const pause = (game: Locator): Promise<void> => game.evaluate((element: Game) => element.pause());

/** Shows the run that a seed chooses, which is the saved one if there is one. */
export const showSeed = (game: Locator, seed: string): Promise<void> =>
  game.evaluate((element: Game, chosen) => Object.assign(element, { seed: chosen }).ready, seed);

/** A ship that nobody steers crashes in six seconds, and a test can wait that long for the bots of those beside it. */
export async function holdTimeIfFast({ definition }: TestedGame, context: BrowserContext): Promise<void> {
  if (definition.frequentInput) await context.addInitScript(HOLD_TIME);
}

/** Where time is held, lets the last shot finish. A fast game needs no such wait, and would be lost in it. */
export async function letSettle(subject: TestedGame, page: Page): Promise<void> {
  if (rulesOf(subject).tick && !subject.definition.frequentInput) await showFrames(page, 6, 10);
}

export async function assertTakesMove(subject: TestedGame, game: Locator, hand?: Hand): Promise<void> {
  const { tag, move, safeMove = move } = subject;
  const before = await movesOf(game);
  await safeMove(game, hand ?? (await finger(game.page())));
  assert.ok((await movesOf(game)).length > before.length, `${tag} took no move`);
}

/** Opens a game in the app, at the address of a setup. */
export async function openInApp(
  page: Page,
  { tag }: TestedGame,
  setup: Partial<Setup> = {},
): Promise<Locator> {
  await page.bringToFront();
  await goToAddress(page, gameHash(tag, setup));
  await page.waitForFunction((name) => document.querySelector<Game>(name)?.status === 'playing', tag);
  const game = page.locator(tag);
  await game.evaluate((element) => element.setAttribute('muted', ''));
  return game;
}

export async function leaveGame(page: Page, to = ''): Promise<void> {
  await goToAddress(page, `#/${to}`);
  await page.waitForFunction(() => !document.querySelector('hub-game'));
}
