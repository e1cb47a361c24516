import type { Locator } from 'playwright-core';
import type { Snapshot } from '../../src/core/formats.ts';
import type { Hand } from './gestures.ts';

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

/** What each game's file in players/ exports, so that a test can play a game that it does not know. */
export interface Player {
  /** Attributes under which a move cannot go stale on a slow machine. */
  unhurried: string;
  /** Makes one legal move in a game that is in play. */
  move: (game: Locator, hand: Hand) => Promise<void>;
  /** A move that cannot end the run, in a game where `move` can by luck. */
  stall?: Player['move'];
  /** Solves a board that needs no zooming. Only a logic game has it. */
  win?: Player['move'];
}

export const playerOf = (tag: string): Promise<Player> => import(`./players/${tag}.ts`);

export const whenReady = (game: Locator): Promise<void> =>
  game.evaluate(async (element: Game) => {
    await customElements.whenDefined(element.localName);
    await element.ready;
  });

export const start = (game: Locator): Promise<void> => game.evaluate((element: Game) => element.start());

export const statusOf = (game: Locator): Promise<string> => game.evaluate((element: Game) => element.status);

export const snapshotOf = (game: Locator): Promise<Snapshot> =>
  game.evaluate((element: Game) => element.snapshot());

/** The player's own entries in the run's log. */
export const inputsOf = async (game: Locator): Promise<Snapshot['log']> =>
  (await snapshotOf(game)).log.filter(([, kind]) => kind === 'input');
