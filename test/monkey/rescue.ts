// However a monkey has left a game, a player must be able to get back to it and move.
import { pick } from '../../src/core/random.ts';
import { type Game, playerOf } from '../support/game.ts';
import { type Cage, tapAny } from './antics.ts';

const WAYS_ON = ':is(.menu, .result, .ending, .veil) .primary';
const MOST_STEPS = 40;
const MOST_TRIES = 10;

const isClear = ({ game }: Cage): Promise<boolean> =>
  game.evaluate(async (element: Game) => {
    await element.ready;
    await new Promise(requestAnimationFrame);
    const covered =
      element.shadowRoot!.querySelector('[role=dialog]') ?? document.querySelector(':modal:not(:fullscreen)');
    return element.status === 'playing' && !covered;
  });

/** The end of a run takes no input, and has the screen to itself for a moment. */
const allowForEnding = ({ game }: Cage): Promise<void> =>
  game
    .locator('[role=dialog]')
    .waitFor({ timeout: 500 })
    .catch(() => {});

/** By the buttons on show, and Escape. */
export async function getBackToPlay(cage: Cage): Promise<void> {
  const { page, game } = cage;
  for (let step = 0; step < MOST_STEPS; step++) {
    if (await isClear(cage)) return;
    if ((await tapAny(cage, 'dialog[open] button')) || (await tapAny(cage, WAYS_ON))) continue;
    if (await tapAny(cage, '[role=dialog] button[aria-label^=Close], .question button:first-child')) continue;
    if (await page.locator('[role=dialog]').count()) await page.keyboard.press('Escape');
    else await allowForEnding(cage);
  }
  throw new Error(`Stuck: no way back to play from "${await game.ariaSnapshot()}".`);
}

/** The run on show, and how many inputs it has taken. */
const tally = ({ game }: Cage): Promise<{ id: string; inputs: number }> =>
  game.evaluate((element: Game) => {
    const { id, log } = element.snapshot();
    return { id, inputs: log.filter(([, kind]) => kind === 'input').length };
  });

/** One try can miss, since a run may end under the finger, and a tap on a large board only zooms. */
export async function makeRealMove(cage: Cage, tag: string, toWin = false): Promise<void> {
  const { dice, page, game, hands } = cage;
  const { move, win = move } = await playerOf(tag);
  let cause: unknown;
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    await getBackToPlay(cage);
    // This shows the whole of a board that was zoomed.
    if (attempt % 2 === 0) await game.press('0');
    const before = await tally(cage);
    await (toWin && attempt === 0 ? win : move)(game, pick(dice, hands)).catch((error) => (cause = error));
    const after = await tally(cage);
    if (after.id === before.id && after.inputs > before.inputs) return;
    if (attempt % 2 === 1) await page.keyboard.press('z');
    await allowForEnding(cage);
  }
  throw new Error(`Stuck: ${MOST_TRIES} real moves did not register in "${await game.ariaSnapshot()}".`, {
    cause,
  });
}
