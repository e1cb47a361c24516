// Fixed steps that should leave the page holding no more than it did before.
import { type Game, playerOf, start, whenReady } from '../support/game.ts';
import type { GamePage } from './page.ts';

/** Assigns the element's properties, where undefined unsets one. */
export const setProperties = ({ game }: GamePage, properties: object): Promise<void> =>
  game.evaluate((element: Game, values) => Object.assign(element, values).ready, properties);

export const restart = ({ game }: GamePage): Promise<void> =>
  game.evaluate((element: Game) => {
    element.restart();
    return element.ready;
  });

/** Pauses the game, and leaves the dialog open. */
async function openDialog({ game }: GamePage, name: 'Pause' | 'Settings'): Promise<void> {
  await game.locator(`[part~=hud] button[aria-label=${name}]`).dispatchEvent('click');
  await game.locator('[role=dialog]').waitFor();
}

/** Leaves the game paused. */
export async function visitDialogs(gamePage: GamePage): Promise<void> {
  await openDialog(gamePage, 'Settings');
  await gamePage.page.keyboard.press('Escape');
  await openDialog(gamePage, 'Pause');
}

/** Starts a run, opens and closes the dialogs, and makes a move. */
export async function playShortRun(gamePage: GamePage): Promise<void> {
  const { game, hands, tag } = gamePage;
  const { move, safeMove = move } = await playerOf(tag);
  await restart(gamePage);
  await visitDialogs(gamePage);
  await start(game);
  await safeMove(game, hands[0]);
}

/** Takes the element out of the page, and puts the same one back. */
export const reattach = ({ game }: GamePage): Promise<void> =>
  game.evaluate(async (element: Game) => {
    const { parentNode, nextSibling } = element;
    element.remove();
    // Within one task, the element would take it for a move and release nothing.
    await new Promise((resolve) => setTimeout(resolve));
    parentNode!.insertBefore(element, nextSibling);
    await new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
      observer.observe(element);
    });
  });

/** Leaves the game and returns, so that the app makes a new element. The home screen would load modules as time allows. */
export async function reopen({ game, page, tag }: GamePage): Promise<void> {
  await page.evaluate(() => location.replace('#/nowhere'));
  await game.waitFor({ state: 'detached' });
  await page.evaluate((hash) => location.replace(hash), `#/${tag}`);
  await whenReady(game);
}
