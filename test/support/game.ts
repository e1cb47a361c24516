import type { Locator } from 'playwright-core';
import type { Snapshot } from '../../src/core/formats.ts';
import type { Bot } from './bot.ts';

/** The part of the public contract that tests use from outside. */
export interface Game extends HTMLElement {
  ready: Promise<void>;
  status: string;
  score: number;
  start(): void;
  pause(): void;
  restart(): void;
  restore(snapshot: Snapshot): Promise<void>;
  watch(replay: string): Promise<void>;
  snapshot(): Snapshot;
}

export async function playerOf(tag: string): Promise<Bot & { calmAttributes: string }> {
  const { bot }: { bot: Bot } = await import(`../games/${tag}/bot.ts`);
  return { calmAttributes: '', ...bot };
}

export const whenReady = (game: Locator): Promise<void> =>
  game.evaluate(async (element: Game) => {
    await customElements.whenDefined(element.localName);
    await element.ready;
  });

export const start = (game: Locator): Promise<void> => game.evaluate((element: Game) => element.start());

/** On a busy machine, another Resume button stands in until the menu has loaded. */
export const resumeInMenu = (game: Locator): Locator =>
  game.getByRole('dialog').getByRole('button', { name: 'Resume' });

export const statusOf = (game: Locator): Promise<string> => game.evaluate((element: Game) => element.status);

export const snapshotOf = (game: Locator): Promise<Snapshot> =>
  game.evaluate((element: Game) => element.snapshot());

/** The player's own entries in the run's log. */
export const inputsOf = async (game: Locator): Promise<Snapshot['log']> =>
  (await snapshotOf(game)).log.filter(([, kind]) => kind === 'input');
