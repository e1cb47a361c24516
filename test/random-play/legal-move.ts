// Whatever state random input has left a game in, a player must be able to return to it and move.
import { pick } from '../../src/core/random.ts';
import { type Game, playerOf } from '../support/game.ts';
import { tapAny } from './actions.ts';
import type { GamePage } from './page.ts';

const CONTINUE_BUTTONS = ':is(.menu, .result, .ending, .veil) .primary';
const MAX_STEPS = 40;
const MAX_TRIES = 10;

const isPlayable = ({ game }: GamePage): Promise<boolean> =>
  game.evaluate(async (element: Game) => {
    await element.ready;
    await new Promise(requestAnimationFrame);
    const covered =
      element.shadowRoot!.querySelector('[role=dialog]') ?? document.querySelector(':modal:not(:fullscreen)');
    return element.status === 'playing' && !covered;
  });

/**
 * A run that has ended ignores input until its result appears. This waits half a second at most, and in the page,
 * since a `waitFor` that times out can leave Playwright holding the dialog, which looks like a leak.
 */
const waitForResultDialog = ({ game }: GamePage): Promise<void> =>
  game.evaluate(async (element) => {
    const deadline = performance.now() + 500;
    while (performance.now() < deadline && !element.shadowRoot!.querySelector('[role=dialog]'))
      await new Promise(requestAnimationFrame);
  });

/** A result takes no tap until the tapping has stopped. */
const waitForShieldToLift = ({ game }: GamePage): Promise<void> =>
  game.evaluate(async (element) => {
    while (element.shadowRoot!.querySelector('.tap-shield')) await new Promise(requestAnimationFrame);
  });

/** Uses only visible buttons and Escape, as a player would. */
export async function returnToPlay(gamePage: GamePage): Promise<void> {
  const { page, game } = gamePage;
  for (let step = 0; step < MAX_STEPS; step++) {
    if (await isPlayable(gamePage)) return;
    await waitForShieldToLift(gamePage);
    if ((await tapAny(gamePage, 'dialog[open] button')) || (await tapAny(gamePage, CONTINUE_BUTTONS)))
      continue;
    if (await tapAny(gamePage, '[role=dialog] button[aria-label^=Close], .question button:first-child'))
      continue;
    if (await page.locator('[role=dialog]').count()) await page.keyboard.press('Escape');
    else await waitForResultDialog(gamePage);
  }
  throw new Error(`Stuck: no way back to play from "${await game.ariaSnapshot()}".`);
}

/** The id tells whether two counts are of the same run. */
const countInputs = ({ game }: GamePage): Promise<{ id: string; inputs: number }> =>
  game.evaluate((element: Game) => {
    const { id, log } = element.snapshot();
    return { id, inputs: log.filter(([, kind]) => kind === 'input').length };
  });

/** One try can miss, since a run may end under the finger, and a tap on a large board only zooms. */
export async function makeLegalMove(gamePage: GamePage, toWin = false): Promise<void> {
  const { random, page, game, hands, tag } = gamePage;
  const { move, win = move } = await playerOf(tag);
  let cause: unknown;
  for (let attempt = 0; attempt < MAX_TRIES; attempt++) {
    await returnToPlay(gamePage);
    // This shows the whole of a board that was zoomed.
    if (attempt % 2 === 0) await game.press('0');
    // While that tool is on, a stroke draws no path.
    if (attempt > 1) await tapAny(gamePage, '.tool[aria-pressed=true]:has-text("No line")');
    const before = await countInputs(gamePage);
    await (toWin && attempt === 0 ? win : move)(game, pick(random, hands)).catch((error) => (cause = error));
    const after = await countInputs(gamePage);
    if (after.id === before.id && after.inputs > before.inputs) return;
    if (attempt % 2 === 1) await page.keyboard.press('z');
    await waitForResultDialog(gamePage);
  }
  throw new Error(`Stuck: ${MAX_TRIES} legal moves did not register in "${await game.ariaSnapshot()}".`, {
    cause,
  });
}
