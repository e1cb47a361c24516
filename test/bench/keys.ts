import type { Locator } from 'playwright-core';
import type { Game } from '../support/game.ts';

export type KeyStroke = [tick: number, type: 'keydown' | 'keyup', code: string];

/**
 * Starts a new run and strikes keys at given ticks, from inside the page. No player outside it is quick
 * enough for a reflex game on a slowed processor. So that each key meets its tick, a frame lasts exactly one.
 */
export const playKeys = (game: Locator, strokes: KeyStroke[]): Promise<void> =>
  game.evaluate(async (element: Game, script) => {
    // The hub has started a run already.
    if (element.status !== 'idle') element.restart();
    await element.ready;
    // A task of its own counts as the game's work, and not the bot's.
    await new Promise((resolve) => setTimeout(resolve));
    const request = requestAnimationFrame;
    const board = element.shadowRoot!.querySelector('[role=application]')!;
    let clock = performance.now();
    let tick = 0;
    let next = 0;
    window.requestAnimationFrame = (callback) =>
      request(() => {
        callback((clock += 1000 / 60 + 1e-6));
        // The first frames may pass no time, or more than a tick.
        tick = tick < 12 ? element.snapshot().tick : tick + 1;
        for (; script[next]?.[0] <= tick; next++)
          board.dispatchEvent(new KeyboardEvent(script[next][1], { code: script[next][2], bubbles: true }));
      });
    element.start();
  }, strokes);
